"""What a card gains for the seat's own nil, for the partner's, and against an opponent's."""

from collections.abc import Iterator

from game.ai.facts import SPADES
from game.ai.reasons.claims import Kind, Reason
from game.ai.reasons.counting import SIDE_SUITS
from game.ai.reasons.duel import Duel
from game.rules.cards import Card


def own_nil(duel: Duel) -> Iterator[Reason]:
    now, outlook, card = duel.now, duel.outlook, duel.card
    if not now.own_nil:
        return
    safe, beatable = not outlook.may_win(card), outlook.can_be_beaten(card, outlook.everybody)
    if safe and outlook.may_win(duel.rival):
        yield duel.claim(Kind.NIL_DUCK)
    if safe and duel.spends_the_better and now.below(card):
        yield duel.claim(Kind.NIL_SHED)
    if duel.wins and duel.is_easier_to_beat(outlook.everybody):
        yield duel.claim(Kind.NIL_LOW)
    if duel.leaves_in_suit(0) and (safe or beatable):
        yield duel.claim(Kind.NIL_EMPTY_SUIT)
    if duel.wins and beatable and duel.keeps_a_low_card:
        yield duel.claim(Kind.NIL_KEEP_LOW)
    if safe and now.below(card) > now.below(duel.rival) and duel.rival.suit is not SPADES:
        yield duel.claim(Kind.NIL_SHED)


def partners_nil(duel: Duel) -> Iterator[Reason]:
    now, outlook, card, rival = duel.now, duel.outlook, duel.card, duel.rival
    if not now.partner_nil:
        return
    partner, led = now.partner, outlook.led(card)
    if now.ahead == partner and duel.goes_over:
        yield duel.claim(Kind.COVER, partner)
    if now.ahead == partner and duel.wins and duel.keeps_the_better:
        yield duel.claim(Kind.COVER_CHEAPLY, partner)
    if partner in now.later and not now.nil_covered:
        if not outlook.follows(partner, led):
            discards = any(outlook.can_play(led, (partner, suit)) for suit in SIDE_SUITS)
            if now.trick is None and discards and outlook.follows(partner, rival.suit):
                yield duel.claim(Kind.COVER_BY_VOID, partner)
        elif now.void and duel.goes_over:
            yield duel.claim(Kind.COVER_BY_TRUMP, partner)
        elif _over(duel, card, partner) < _over(duel, rival, partner) and _shelters(duel):
            yield duel.claim(Kind.COVER_AHEAD, partner)
    useful = rival.suit is SPADES or outlook.follows(partner, rival.suit)
    if duel.keeps_the_better and outlook.is_high(rival) and useful:
        covered = now.nil_covered and not (partner in now.later and _over(duel, rival, partner))
        yield duel.claim(Kind.ALREADY_COVERED if covered else Kind.KEEP_COVER, partner)
    if duel.leaves_in_suit(0) and now.holding(SPADES):
        yield duel.claim(Kind.EMPTY_SUIT)


def their_nil(duel: Duel) -> Iterator[Reason]:
    now, outlook, card, rival = duel.now, duel.outlook, duel.card, duel.rival
    for seat in now.opponent_nils:
        if now.ahead == seat and duel.ducks:
            yield duel.claim(Kind.BREAK_NIL if now.last else Kind.STAY_UNDER_NIL, seat)
        if _over(duel, card, seat) > _over(duel, rival, seat):
            if now.trick is None and not outlook.follows(seat, rival.suit):
                yield duel.claim(Kind.PRESS_IN_SUIT, seat)
            elif duel.same_suit or (outlook.is_low(card) and now.below(card) < now.below(rival)):
                yield duel.claim(Kind.PRESS_NIL, seat)
        if now.ahead == seat and duel.wins and now.losers:
            continue  # it lets the nil off
        if duel.keeps_a_low_card and outlook.follows(seat, rival.suit):
            yield duel.claim(Kind.KEEP_TO_PRESS, seat)
        low = (c for c in now.hand if c != card and c.suit is not SPADES and outlook.is_low(c))
        gets_the_lead = seat not in now.later and duel.goes_over and outlook.may_win(card)
        if gets_the_lead and any(outlook.follows(seat, c.suit) for c in low):
            yield duel.claim(Kind.LEAD_TO_PRESS, seat)


def _shelters(duel: Duel) -> bool:
    """Few cards over it are worth little in a suit with still fewer under it."""
    now, under = duel.now, duel.now.below(duel.card)
    return under >= max(1, min(now.above(duel.card), now.below(duel.rival)))


def _over(duel: Duel, card: Card, seat: int) -> int:
    """The cards with which that seat would take the lead by following suit, after this one."""
    best = duel.outlook.best_after(card)
    return duel.outlook.over(best, [seat]) if best.suit is duel.outlook.led(card) else 0
