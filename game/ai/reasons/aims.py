"""A card's reason with no search: the player's aim, and what the card visibly does for it."""

from collections.abc import Iterator
from dataclasses import replace

from game.ai.facts import SPADES, TurnFacts
from game.ai.heuristic import easy
from game.ai.heuristic.match_plan import Plan, as_planned, deciding_card, plan_of
from game.ai.reasons.claims import FOR_MORE_TRICKS, Kind, Reason, Stake
from game.ai.reasons.rivals import HONOUR
from game.ai.view import Level
from game.rules.cards import Card
from game.rules.seats import PARTNER, seen_from

# Let's rules know nothing of these, even where its card happens to fit one.
BEYOND_LET = {Kind.LEADS_A_SEQUENCE, Kind.LEADS_A_SINGLETON, Kind.LEADS_A_DOUBLETON}
BEYOND_LET |= {Kind.SECOND_HAND_LOW}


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
    beyond = BEYOND_LET if level is Level.EASY else ()
    served = (each for aim in aims for each in serving(facts, card, aim) if each.kind not in beyond)
    return next(served, aims[0])


def with_stake(facts: TurnFacts, reason: Reason, stake: Stake, nil: int | None = None) -> Reason:
    """With the facts that the stake's words need. `nil` is a stored seat."""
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
    """As `easy.card_by_rule` has them."""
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
    """The weightiest first."""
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
        near = facts.tricks_left - facts.their_need <= 1
        if facts.can_set and (near or (card in facts.winners and facts.losers)):
            yield _aim(facts, card, Stake.THEIR_CONTRACT)
        yield _aim(facts, card, _spare_tricks(facts))


def serving(facts: TurnFacts, card: Card, aim: Reason) -> Iterator[Reason]:
    """What the card visibly does for the aim, if anything."""
    if aim.stake in FOR_MORE_TRICKS:
        yield from _for_tricks(facts, card, aim)
    elif aim.stake is Stake.PARTNERS_NIL:
        yield from (replace(aim, kind=kind) for kind in _for_cover(facts, card))
    else:
        yield from (replace(aim, kind=kind) for kind in _against_tricks(facts, card, aim))


def _for_tricks(facts: TurnFacts, card: Card, aim: Reason) -> Iterator[Reason]:
    equals, holding = facts.equals_of(card), facts.holding(card.suit)
    if facts.trick is None:
        yield from _leading(facts, card, aim)
    elif card in facts.winners and (
        facts.last or facts.void or facts.above(card) <= facts.below(card) or holding[-1] in equals
    ):
        cheapest = facts.winners[0] in equals and facts.winners[-1] not in equals
        # It is no aim to go over where every card does, or where the partner's is as good.
        needless = (
            facts.ahead == facts.partner
            and not facts.void
            and facts.above(card) == facts.above(facts.trick.best)
        )
        if (cheapest or facts.losers) and not needless:
            yield replace(aim, kind=Kind.GOES_JUST_OVER if cheapest else Kind.GOES_OVER)
        elif holding[-1] in equals and not (needless or facts.void or facts.last):
            yield replace(aim, kind=Kind.PLAYS_HIGH)
    elif holding[0] in equals and not (facts.void and card.suit is SPADES):
        saves = any(facts.above(c) < facts.above(card) for c in facts.legal)
        ours = facts.ahead == facts.partner and facts.counts(facts.partner)
        if ours and card in facts.losers and (facts.winners or saves):
            yield replace(aim, kind=Kind.PARTNER_IS_AHEAD, seat=PARTNER)
        elif facts.winners and facts.winners[-1] not in equals:
            kept = replace(aim, kind=Kind.HOLDS_BACK, card=facts.winners[-1])
            if len(facts.later) == 2 and facts.bids[facts.partner] and not facts.void:
                yield replace(kept, kind=Kind.SECOND_HAND_LOW, seat=PARTNER)
            yield kept
        elif not facts.winners and saves:
            yield replace(aim, kind=Kind.CANNOT_GO_OVER)


def _leading(facts: TurnFacts, card: Card, aim: Reason) -> Iterator[Reason]:
    equals, holding = facts.equals_of(card), facts.holding(card.suit)
    ruffs = card.suit is not SPADES and facts.holding(SPADES) and facts.counts(facts.seat)
    honours = [c for c in facts.legal if facts.above(c) <= min(HONOUR, facts.above(card) - 1)]
    to_a_ruff = facts.bids[facts.partner] and facts.may_trump(facts.partner, card.suit)
    ruffed = any(facts.may_trump(seat, card.suit) for seat in facts.opponents)
    if not (facts.above(card) or ruffed):
        yield replace(aim, kind=Kind.LEADS_THE_BEST)
    elif to_a_ruff:
        yield replace(aim, kind=Kind.LEADS_TO_A_VOID, seat=PARTNER)
    elif ruffed:  # then its height says nothing
        return
    elif facts.above(card) == 1 and holding[-1] in equals and len(equals) > 1:
        yield replace(aim, kind=Kind.LEADS_A_SEQUENCE)
    elif ruffs and len(holding) <= 2 and len(facts.unseen[card.suit]) > 3 * len(holding):
        yield replace(aim, kind=Kind.LEADS_A_DOUBLETON if holding[1:] else Kind.LEADS_A_SINGLETON)
    if honours and facts.above(card) > facts.below(card):
        kept = max(honours, key=lambda c: (c.suit is card.suit, c.suit is not SPADES, c.rank))
        yield replace(aim, kind=Kind.HOLDS_BACK, card=kept)


def _for_cover(facts: TurnFacts, card: Card) -> Iterator[Kind]:
    equals, holding = facts.equals_of(card), facts.holding(card.suit)
    exposed = facts.ahead == facts.partner or (
        facts.partner in facts.later and not facts.nil_covered
    )
    if not exposed:
        spends_a_trump = card.suit is SPADES and facts.void
        if card in facts.losers and holding[0] in equals and not spends_a_trump:
            yield Kind.SAVES_COVER
    elif facts.trick is None and facts.out_of(facts.partner, card.suit):
        yield Kind.LEADS_TO_A_VOID
    elif facts.trick and card in facts.winners and (facts.ahead == facts.partner or facts.void):
        yield Kind.GOES_OVER
    elif card in facts.winners and holding[-1] in equals and holding[0] not in equals:
        yield Kind.PLAYS_HIGH


def _against_tricks(facts: TurnFacts, card: Card, aim: Reason) -> Iterator[Kind]:
    equals, holding = facts.equals_of(card), facts.holding(card.suit)
    if aim.stake is Stake.THEIR_NIL:
        led = facts.trick.led if facts.trick else card.suit
        to_come = any(facts.may_follow(seat, led) for seat in facts.opponent_nils)
        if not to_come and (facts.ahead not in facts.opponent_nils or card in facts.winners):
            return
    if card in facts.losers:
        highest = facts.below(card) and [c for c in holding if c in facts.losers][-1] in equals
        ducks = facts.winners and (facts.ahead in facts.opponents or aim.stake is Stake.OWN_NIL)
        # That a nil ducks goes without saying, where it has a choice of cards to do so with.
        of_course = aim.stake is Stake.OWN_NIL and len(facts.runs_of_equals(facts.losers)) > 1
        if ducks and not (highest and of_course):
            yield Kind.STAYS_UNDER
        elif highest:
            yield Kind.UNLOADS
    elif _is_low(facts, card) and not (facts.last or facts.losers):
        yield Kind.PLAYS_LOW


def _is_low(facts: TurnFacts, card: Card) -> bool:
    """The lowest in the hand. With no higher one beside it, it must be low in its suit too."""
    equals, holding = facts.equals_of(card), facts.holding(card.suit)
    over = facts.below(card) if holding[-1] in equals else 0
    return holding[0] in equals and facts.above(card) > over
