"""What a card gains when the pair wants tricks: for its own contract, or to set the other."""

from collections.abc import Iterator
from dataclasses import replace

from game.ai.facts import SPADES
from game.ai.reasons.claims import Kind, Reason
from game.ai.reasons.duel import Duel
from game.rules.cards import Card

HONOUR = 2  # cards over it, at most


def contract(duel: Duel) -> Iterator[Reason]:
    now = duel.now
    if not (now.lacks_tricks and now.bids[now.seat]):
        return
    from_broken_nil = now.ahead == now.partner and not now.bids[now.partner]
    if duel.goes_over and from_broken_nil and not now.partner_nil:
        yield duel.claim(Kind.TAKE_FROM_NIL, now.partner)
    if duel.goes_over and now.last and now.ahead in now.opponents and now.need == 1:
        yield duel.claim(Kind.MAKE)
    yield from (replace(claim, count=now.need) for claim in _for_tricks(duel))


def their_contract(duel: Duel) -> Iterator[Reason]:
    now = duel.now
    if not now.can_set:
        return
    if duel.goes_over and now.last and now.ahead in now.opponents:
        if not now.bids[now.ahead]:
            return  # a nil bidder's trick does nothing for their contract
        if now.their_need == now.tricks_left:
            yield duel.claim(Kind.SET)
    yield from (replace(claim, count=now.their_need) for claim in _for_tricks(duel))


def spending_little(duel: Duel) -> Iterator[Reason]:
    """Weaker than the other claims, so it is said only where none of them holds."""
    now, card = duel.now, duel.card
    if duel.keeps_the_better:
        yield duel.claim(Kind.KEEP)
    if card.suit is not SPADES and now.above(card) > HONOUR and card == now.holding(card.suit)[0]:
        yield duel.claim(Kind.SPARE_CARD)


def _for_tricks(duel: Duel) -> Iterator[Reason]:
    if duel.now.trick is None:
        yield from _leading(duel)
    else:
        yield from _taking(duel)
        yield from _following(duel)
    yield from _keeping(duel)


def _taking(duel: Duel) -> Iterator[Reason]:
    now, card = duel.now, duel.card
    assert now.trick is not None
    if not duel.wins or duel.keeps_the_better:
        return
    if now.last:
        if duel.goes_over and now.ahead in now.opponents:
            yield duel.claim(Kind.TAKE)
    elif now.ahead == now.partner and _is_sure(duel, now.trick.best):
        return
    elif _is_sure(duel, card):
        if duel.goes_over or not _is_sure(duel, duel.rival):
            yield duel.claim(Kind.SURE_TRICK)
    elif now.ahead == now.partner and duel.goes_over:
        if now.void or now.above(card) < now.above(now.trick.best):
            yield duel.claim(Kind.HELP_PARTNER, now.partner)
    elif now.void and duel.goes_over:
        yield duel.claim(Kind.TRUMP)
    elif card.suit is not SPADES and now.stands(card) and not now.above(card):
        yield duel.claim(Kind.BEST_OF_SUIT)
    elif duel.goes_over:
        yield duel.claim(Kind.FORCE)
    elif duel.spends_the_better:
        yield duel.claim(Kind.HARDER_TO_BEAT)


def _following(duel: Duel) -> Iterator[Reason]:
    now, partner = duel.now, duel.now.partner
    assert now.trick is not None
    if not (duel.keeps_the_better or duel.ducks):
        return
    if duel.wins:
        if now.last or now.void:
            yield duel.claim(Kind.WIN_CHEAPLY if now.last else Kind.TRUMP_CHEAPLY)
    elif now.ahead == partner and now.bids[partner]:
        yield duel.claim(Kind.PARTNERS_TRICK if now.last else Kind.PARTNER_AHEAD, partner)
    elif not now.winners:
        yield duel.claim(Kind.CANNOT_WIN)
    elif partner in now.later and now.bids[partner] and _can_beat(duel, partner, now.trick.best):
        yield duel.claim(Kind.PARTNER_TO_COME, partner)


def _leading(duel: Duel) -> Iterator[Reason]:
    now, card, rival = duel.now, duel.card, duel.rival
    if _is_sure(duel, card) and not _is_sure(duel, rival):
        yield duel.claim(Kind.SURE_TRICK)
    trumpers = [seat for seat in now.opponents if now.may_trump(seat, rival.suit)]
    if not any(now.may_trump(seat, card.suit) for seat in now.opponents):
        if now.bids[now.partner] and now.may_trump(now.partner, card.suit) and not duel.same_suit:
            yield duel.claim(Kind.LEAD_FOR_RUFF, now.partner)
        if trumpers:
            yield duel.claim(Kind.AVOID_RUFF, trumpers[0])
        if not now.above(card):
            yield duel.claim(Kind.SURE_TRICK if _is_sure(duel, card) else Kind.BEST_OF_SUIT)
    if duel.same_suit:
        if duel.spends_the_better:
            yield duel.claim(Kind.HARDER_TO_BEAT)
        return
    opponents_may_trump = not all(now.out_of(seat, SPADES) for seat in now.opponents)
    if rival.suit is SPADES and not opponents_may_trump and now.unseen[SPADES]:
        yield duel.claim(Kind.SPARE_TRUMPS, now.partner)
    holding = now.holding(card.suit)
    equals = [own for own in holding if own != card and now.above(own) == now.above(card)]
    if equals and now.above(card) == 1:
        yield duel.claim(Kind.DRIVE_OUT, card=equals[-1])
    side_winners = [c for c in now.hand if c.suit is not SPADES and not now.above(c)]
    if card.suit is SPADES and opponents_may_trump and side_winners:
        yield duel.claim(Kind.DRAW_TRUMPS, card=side_winners[-1])


def _keeping(duel: Duel) -> Iterator[Reason]:
    now, card, rival = duel.now, duel.card, duel.rival
    holding, rivals = now.holding(card.suit), now.holding(rival.suit)
    can_trump = card.suit is not SPADES and now.holding(SPADES) and now.unseen[card.suit]
    if can_trump and not duel.same_suit and len(holding) == 1 < now.tricks_left:
        yield duel.claim(Kind.EMPTY_SUIT)
    if duel.keeps_the_better and (rival.suit is SPADES or now.above(rival) <= HONOUR):
        yield duel.claim(Kind.KEEP)
    if duel.same_suit:
        return
    if 0 < now.above(rivals[-1]) <= HONOUR and now.below(rivals[-1]):
        if now.trick is None:
            yield duel.claim(Kind.WAIT_WITH_HONOUR, card=rivals[-1])
        elif rival != rivals[-1] and len(rivals) == now.above(rivals[-1]) + 1:
            yield duel.claim(Kind.KEEP_GUARD, card=rivals[-1])
    if can_trump and len(holding) == 2 and len(now.unseen[card.suit]) > 3:
        yield duel.claim(Kind.SHORTEN_SUIT)
    trumpers = [seat for seat in now.opponents if now.may_trump(seat, card.suit)]
    if trumpers and not duel.wins:
        yield duel.claim(Kind.MAY_BE_TRUMPED, trumpers[0])
    long = len(holding) > max(len(rivals), len(now.unseen[card.suit]) / 2, 2)
    if now.trick is None and long and now.unseen[card.suit]:
        yield duel.claim(Kind.LONG_SUIT)


def _can_beat(duel: Duel, seat: int, best: Card) -> bool:
    """Whether anything known allows that seat a card that takes the trick from `best`."""
    now = duel.now
    led = now.trick.led if now.trick else best.suit
    if best.suit is SPADES:
        return bool(now.above(best)) and not now.out_of(seat, SPADES)
    return not now.out_of(seat, SPADES) or (bool(now.above(best)) and not now.out_of(seat, led))


def _is_sure(duel: Duel, card: Card) -> bool:
    later = (seat for seat in duel.now.later if seat in duel.now.opponents)
    return not any(_can_beat(duel, seat, card) for seat in later)
