"""What a card gains for the seat's own nil, for the partner's, and against an opponent's."""

from collections.abc import Iterator

from game.ai.facts import SPADES
from game.ai.reasons.claims import Kind, Reason
from game.ai.reasons.duel import Duel


def own_nil(duel: Duel) -> Iterator[Reason]:
    now, card = duel.now, duel.card
    if not now.own_nil:
        return
    if duel.ducks:
        yield duel.claim(Kind.NIL_DUCK)
    if not duel.wins and duel.spends_the_better:
        yield duel.claim(Kind.NIL_SHED)
    if duel.is_easier_to_beat:
        yield duel.claim(Kind.NIL_LOW)
    if duel.empties_a_suit and (not duel.wins or now.above(card)):
        yield duel.claim(Kind.NIL_EMPTY_SUIT)
    if duel.wins and not now.last and now.above(card) and duel.keeps_a_low_card:
        yield duel.claim(Kind.NIL_KEEP_LOW)
    # With nothing lower in its suit, even a middling card is a danger.
    if not duel.wins and not duel.same_suit and now.below(card):
        yield duel.claim(Kind.NIL_SHED)


def partners_nil(duel: Duel) -> Iterator[Reason]:
    now, card, rival, partner = duel.now, duel.card, duel.rival, duel.now.partner
    if not now.partner_nil:
        return
    if now.ahead == partner and duel.goes_over:
        yield duel.claim(Kind.COVER, partner)
    if now.ahead == partner and duel.wins and duel.keeps_the_better:
        yield duel.claim(Kind.COVER_CHEAPLY, partner)
    if partner in now.later and not now.nil_covered:
        led = now.trick.led if now.trick else card.suit
        if now.out_of(partner, led):
            if now.trick is None and not now.out_of(partner, rival.suit):
                yield duel.claim(Kind.COVER_BY_VOID, partner)
        elif now.void and duel.goes_over:
            yield duel.claim(Kind.COVER_BY_TRUMP, partner)
        elif duel.cards_over(card) < duel.cards_over(rival) and now.below(card):
            yield duel.claim(Kind.COVER_AHEAD, partner)
    can_cover = rival.suit is SPADES or (
        now.below(rival) >= now.above(rival) and not now.out_of(partner, rival.suit)
    )
    if duel.keeps_the_better and can_cover:
        yield duel.claim(Kind.ALREADY_COVERED if now.nil_covered else Kind.KEEP_COVER, partner)
    if duel.empties_a_suit and now.holding(SPADES):
        yield duel.claim(Kind.EMPTY_SUIT)


def their_nil(duel: Duel) -> Iterator[Reason]:
    now, card, rival = duel.now, duel.card, duel.rival
    for seat in now.opponent_nils:
        if now.ahead == seat and duel.ducks:
            yield duel.claim(Kind.BREAK_NIL if now.last else Kind.STAY_UNDER_NIL, seat)
        if seat in now.later and not now.out_of(seat, now.trick.led if now.trick else card.suit):
            if now.trick is None and now.out_of(seat, rival.suit) and now.above(card):
                yield duel.claim(Kind.PRESS_IN_SUIT, seat)
            lower = now.trick is not None or now.below(card) < now.below(rival)
            if lower and duel.cards_over(card) > duel.cards_over(rival):
                yield duel.claim(Kind.PRESS_NIL, seat)
        if now.ahead == seat and duel.wins and now.losers:
            continue  # it lets the nil off
        if duel.keeps_a_low_card and not now.out_of(seat, rival.suit):
            yield duel.claim(Kind.KEEP_TO_PRESS, seat)
        low = (c for c in now.hand if c != card and now.below(c) < now.above(c))
        can_press = any(c.suit is not SPADES and not now.out_of(seat, c.suit) for c in low)
        if seat not in now.later and duel.goes_over and can_press:
            yield duel.claim(Kind.LEAD_TO_PRESS, seat)
