"""A card's reason with no search: the player's aim, and what the card visibly does for it."""

from collections.abc import Iterator
from dataclasses import replace

from game.ai.facts import SPADES, TurnFacts
from game.ai.heuristic import easy
from game.ai.heuristic.match_plan import Plan, as_planned, deciding_card, plan_of
from game.ai.reasons.acts import serving
from game.ai.reasons.claims import Kind, Reason, Stake
from game.ai.view import Level
from game.rules.cards import Card
from game.rules.seats import seen_from

# Let's rules know of no other act, even where its card happens to fit one.
KNOWN_TO_LET = {Kind.GOES_OVER, Kind.GOES_JUST_OVER, Kind.RUFFS, Kind.CANNOT_GO_OVER}
KNOWN_TO_LET |= {Kind.PARTNER_IS_AHEAD, Kind.HOLDS_BACK, Kind.LEADS_THE_BEST, Kind.LEADS_TO_A_VOID}
KNOWN_TO_LET |= {Kind.PLAYS_LOW, Kind.PLAYS_HIGH, Kind.STAYS_UNDER, Kind.UNLOADS}
KNOWN_TO_LET |= {Kind.COVERS, Kind.SAVES_COVER}


def no_choice(facts: TurnFacts, card: Card) -> Reason | None:
    """The reason where every legal card is sure to come to the same."""
    if len(facts.legal) == 1:
        return Reason(Kind.LAST_CARD if len(facts.hand) == 1 else Kind.ONLY_CARD, card)
    if len(facts.runs_of_equals(facts.legal)) == 1:
        return Reason(Kind.EQUALS, card)
    untrumped = not facts.unseen[SPADES] or facts.holding(SPADES) == facts.hand
    if untrumped and not (facts.losers or any(map(facts.above, facts.hand))):
        return Reason(Kind.ALL_WIN, card)
    ruffs = facts.holding(SPADES) and any(facts.unseen[:SPADES])
    if not (ruffs or facts.winners or any(map(facts.below, facts.hand))):
        return Reason(Kind.NONE_CAN_WIN, card)
    return None


def for_card(facts: TurnFacts, card: Card, level: Level | None = None) -> Reason:
    """The weightiest aim that the card serves. Let has one aim at a time, and no others."""
    if reason := no_choice(facts, card):
        return reason
    if level is Level.EASY and easy.random_card(facts) == card:
        return Reason(Kind.AT_RANDOM, card)
    if facts.own_nil and facts.last and not facts.losers:
        return Reason(Kind.NIL_DOOMED, card)
    if level is not Level.EASY and deciding_card(facts) in facts.equals_of(card):
        return Reason(Kind.JUDGEMENT, card, for_the_match=True)
    aims = [_lets_aim(facts, card)] if level is Level.EASY else [*mellems_aims(facts, card)]
    served = (act for aim in aims for act in serving(facts, card, aim))
    known = (each for each in served if level is not Level.EASY or each.kind in KNOWN_TO_LET)
    return next(known, aims[0])


def with_stake(facts: TurnFacts, reason: Reason, stake: Stake, nil: int | None = None) -> Reason:
    """The reason with this stake, and the facts that its words need. `nil` is a stored seat."""
    if stake is Stake.CONTRACT:
        return replace(reason, stake=stake, count=facts.need, alone=not facts.counts(facts.partner))
    seat = reason.seat if nil is None else seen_from(facts.seat, nil)
    return replace(reason, stake=stake, seat=seat)


def _aim(facts: TurnFacts, card: Card, stake: Stake, *, for_the_match: bool = False) -> Reason:
    nil = facts.partner if stake is Stake.PARTNERS_NIL else None
    if stake is Stake.THEIR_NIL:
        nil = facts.ahead if facts.ahead in facts.opponent_nils else facts.opponent_nils[0]
    return with_stake(facts, Reason(Kind.JUDGEMENT, card, for_the_match=for_the_match), stake, nil)


def _lets_aim(facts: TurnFacts, card: Card) -> Reason:
    """Let's one aim, in the order of the rules in `easy.card_by_rule`."""
    if facts.own_nil:
        return _aim(facts, card, Stake.OWN_NIL)
    if easy.must_cover(facts):
        return _aim(facts, card, Stake.PARTNERS_NIL)
    if facts.opponent_nils and (
        facts.trick is None or (facts.ahead in facts.opponent_nils and facts.losers)
    ):
        return _aim(facts, card, Stake.THEIR_NIL)
    return _aim(facts, card, Stake.CONTRACT if facts.need > 0 else _spare_tricks(facts))


def _spare_tricks(facts: TurnFacts) -> Stake:
    return Stake.EXTRA_TRICKS if facts.view.rules.bags_pay else Stake.BAGS


def mellems_aims(facts: TurnFacts, card: Card) -> Iterator[Reason]:
    """The aims that Mellem would play the card for, the weightiest first."""
    plan = plan_of(facts)
    planned = as_planned(facts, plan)
    if planned.own_nil:
        yield _aim(facts, card, Stake.OWN_NIL)
        return
    if planned.partner_nil:
        yield _aim(facts, card, Stake.PARTNERS_NIL)
    if planned.opponent_nils:
        yield _aim(facts, card, Stake.THEIR_NIL)
    if plan is Plan.SET_THEM:
        yield _aim(facts, card, Stake.THEIR_CONTRACT, for_the_match=True)
    elif planned.lacks_tricks and facts.lacks_tricks and facts.counts(facts.seat):
        yield _aim(facts, card, Stake.CONTRACT, for_the_match=plan is Plan.SECURE)
    elif plan is Plan.BAG_THEM:
        yield _aim(facts, card, Stake.THEIR_BAGS, for_the_match=True)
    else:
        # A set is played for only where it is near, or where the card goes for the trick.
        if facts.near_a_set or (facts.can_set and card in facts.winners and facts.losers):
            yield _aim(facts, card, Stake.THEIR_CONTRACT)
        yield _aim(facts, card, _spare_tricks(facts))
