"""A card's reason with no search: the player's aim, and what the card visibly does for it."""

from collections.abc import Iterator
from dataclasses import replace

from game.ai.facts import SPADES, TurnFacts
from game.ai.heuristic import easy
from game.ai.heuristic.match_plan import Plan, as_planned, deciding_card, plan_of
from game.ai.reasons.claims import ABOUT_CONTRACTS, Kind, Reason, Stake
from game.ai.view import Level
from game.rules.cards import Card
from game.rules.seats import PARTNER, seen_from


def no_choice(now: TurnFacts, card: Card) -> Reason | None:
    """The reason where every legal card is sure to come to the same."""
    if len(now.legal) == 1:
        return Reason(Kind.LAST_CARD if len(now.hand) == 1 else Kind.ONLY_CARD, card)
    if len(now.runs_of_equals(now.legal)) == 1:
        return Reason(Kind.EQUALS, card)
    untrumped = not now.unseen[SPADES] or now.holding(SPADES) == now.hand
    if untrumped and not (now.losers or any(map(now.above, now.hand))):
        return Reason(Kind.ALL_WIN, card)
    ruffs = now.holding(SPADES) and any(now.unseen[:SPADES])
    if not (ruffs or now.winners or any(map(now.below, now.hand))):
        return Reason(Kind.NONE_CAN_WIN, card)
    return None


def for_card(now: TurnFacts, card: Card, level: Level | None = None) -> Reason:
    """The weightiest aim that the card serves. Let has one aim at a time, and no others."""
    if reason := no_choice(now, card):
        return reason
    if level is Level.EASY and easy.random_card(now) == card:
        return Reason(Kind.AT_RANDOM, card)
    if now.own_nil and now.last and not now.losers:
        return Reason(Kind.NIL_DOOMED, card)
    if level is not Level.EASY and deciding_card(now) in now.equals_of(card):
        return Reason(Kind.JUDGEMENT, card, for_the_match=True)
    aims = [_lets_aim(now, card)] if level is Level.EASY else [*_mellems_aims(now, card)]
    served = (reason for aim in aims for reason in serving(now, card, aim))
    return next(served, aims[0])


def with_stake(now: TurnFacts, reason: Reason, stake: Stake, nil: int | None = None) -> Reason:
    """With the facts that the stake's words need. `nil` is a stored seat."""
    if stake is Stake.CONTRACT:
        return replace(reason, stake=stake, count=now.need, alone=not now.bids[now.partner])
    seat = reason.seat if nil is None else seen_from(now.seat, nil)
    return replace(reason, stake=stake, seat=seat)


def _aim(now: TurnFacts, card: Card, stake: Stake, *, for_the_match: bool = False) -> Reason:
    nil = now.partner if stake is Stake.PARTNERS_NIL else None
    if stake is Stake.THEIR_NIL:
        nil = now.ahead if now.ahead in now.opponent_nils else now.opponent_nils[0]
    return with_stake(now, Reason(Kind.JUDGEMENT, card, for_the_match=for_the_match), stake, nil)


def _lets_aim(now: TurnFacts, card: Card) -> Reason:
    """As `easy.card_by_rule` has them."""
    if now.own_nil:
        return _aim(now, card, Stake.OWN_NIL)
    if easy.must_cover(now):
        return _aim(now, card, Stake.PARTNERS_NIL)
    if now.opponent_nils and (now.trick is None or (now.ahead in now.opponent_nils and now.losers)):
        return _aim(now, card, Stake.THEIR_NIL)
    return _aim(now, card, Stake.CONTRACT if now.need > 0 else Stake.BAGS)


def _mellems_aims(now: TurnFacts, card: Card) -> Iterator[Reason]:
    """The weightiest first."""
    plan = plan_of(now)
    planned = as_planned(now, plan)
    if planned.own_nil:
        yield _aim(now, card, Stake.OWN_NIL)
        return
    if planned.partner_nil:
        yield _aim(now, card, Stake.PARTNERS_NIL)
    if planned.opponent_nils:
        yield _aim(now, card, Stake.THEIR_NIL)
    if plan is Plan.SET_THEM:
        yield _aim(now, card, Stake.THEIR_CONTRACT, for_the_match=True)
    elif planned.lacks_tricks and now.bids[now.seat]:
        yield _aim(now, card, Stake.CONTRACT, for_the_match=plan is Plan.SECURE)
    elif plan is Plan.BAG_THEM:
        yield _aim(now, card, Stake.THEIR_BAGS, for_the_match=True)
    else:
        # A set is played for only where it is near, or where the card goes for the trick.
        near = now.tricks_left - now.their_need <= 1
        if now.can_set and (near or (card in now.winners and now.losers)):
            yield _aim(now, card, Stake.THEIR_CONTRACT)
        yield _aim(now, card, Stake.BAGS)


def serving(now: TurnFacts, card: Card, aim: Reason) -> Iterator[Reason]:
    """What the card visibly does for the aim, if anything."""
    if aim.stake in ABOUT_CONTRACTS:
        yield from _for_tricks(now, card, aim)
    elif aim.stake is Stake.PARTNERS_NIL:
        yield from (replace(aim, kind=kind) for kind in _for_cover(now, card))
    else:
        yield from (replace(aim, kind=kind) for kind in _against_tricks(now, card, aim))


def _for_tricks(now: TurnFacts, card: Card, aim: Reason) -> Iterator[Reason]:
    equals, holding = now.equals_of(card), now.holding(card.suit)
    if now.trick is None:
        if not now.above(card):
            yield replace(aim, kind=Kind.LEADS_THE_BEST)
        elif now.bids[now.partner] and now.may_trump(now.partner, card.suit):
            yield replace(aim, kind=Kind.LEADS_TO_A_VOID, seat=PARTNER)
        elif holding[0] in equals and holding[-1] not in equals:
            yield replace(aim, kind=Kind.HOLDS_BACK, card=holding[-1])
    elif card in now.winners and (now.last or now.void or now.above(card) <= now.below(card)):
        cheapest = now.winners[0] in equals and now.winners[-1] not in equals
        # It is no aim to go over where every card does, or where the partner's is as good.
        needless = (
            now.ahead == now.partner
            and not now.void
            and now.above(card) == now.above(now.trick.best)
        )
        if (cheapest or now.losers) and not needless:
            yield replace(aim, kind=Kind.GOES_JUST_OVER if cheapest else Kind.GOES_OVER)
    elif holding[0] in equals and not (now.void and card.suit is SPADES):
        if now.ahead == now.partner and card in now.losers:
            yield replace(aim, kind=Kind.PARTNER_IS_AHEAD, seat=PARTNER)
        elif now.winners and now.winners[-1] not in equals:
            yield replace(aim, kind=Kind.HOLDS_BACK, card=now.winners[-1])
        elif not now.winners and any(now.above(c) < now.above(card) for c in now.legal):
            yield replace(aim, kind=Kind.CANNOT_GO_OVER)


def _for_cover(now: TurnFacts, card: Card) -> Iterator[Kind]:
    equals, holding = now.equals_of(card), now.holding(card.suit)
    exposed = now.ahead == now.partner or (now.partner in now.later and not now.nil_covered)
    if not exposed:
        if card in now.losers and holding[0] in equals and card.suit is not SPADES:
            yield Kind.SAVES_COVER
    elif now.trick is None and now.out_of(now.partner, card.suit):
        yield Kind.LEADS_TO_A_VOID
    elif now.trick and card in now.winners and (now.ahead == now.partner or now.void):
        yield Kind.GOES_OVER
    elif card in now.winners and holding[-1] in equals and holding[0] not in equals:
        yield Kind.PLAYS_HIGH


def _against_tricks(now: TurnFacts, card: Card, aim: Reason) -> Iterator[Kind]:
    equals, holding = now.equals_of(card), now.holding(card.suit)
    if aim.stake is Stake.THEIR_NIL:
        to_come = any(seat in now.later for seat in now.opponent_nils)
        if not to_come and (now.ahead not in now.opponent_nils or card in now.winners):
            return
    if card in now.losers:
        if now.winners and (now.ahead in now.opponents or aim.stake is Stake.OWN_NIL):
            yield Kind.STAYS_UNDER
        elif now.below(card) and [c for c in holding if c in now.losers][-1] in equals:
            yield Kind.UNLOADS
    elif holding[0] in equals and not (now.last or now.losers) and now.above(card):
        yield Kind.PLAYS_LOW
