"""What a card gains when the pair wants tricks: for its own contract, or to set the other."""

from collections.abc import Iterator
from dataclasses import replace

from game.ai.facts import SPADES
from game.ai.reasons.claims import Kind, Reason
from game.ai.reasons.duel import Duel
from game.ai.reasons.match import must_set

HONOUR = 2  # cards over it, at most
LONG = 4  # cards in a suit, at least


def contract(duel: Duel) -> Iterator[Reason]:
    now = duel.now
    if not (now.lacks_tricks and now.bids[now.seat]):
        return
    from_broken_nil = now.ahead == now.partner and not now.bids[now.partner]
    if duel.goes_over and from_broken_nil and not now.partner_nil:
        yield duel.claim(Kind.TAKE_FROM_NIL, now.partner)
    if now.need == 1 and _secures(duel):
        yield duel.claim(Kind.MAKE)
    yield from (replace(claim, count=now.need) for claim in _for_tricks(duel))


def their_contract(duel: Duel) -> Iterator[Reason]:
    now = duel.now
    if not now.can_set or (now.own_nil and not must_set(now)):
        return
    if duel.goes_over and now.last and now.ahead in now.opponents and not now.bids[now.ahead]:
        return  # a nil bidder's trick does nothing for their contract
    if now.their_need == now.tricks_left and _secures(duel):
        yield duel.claim(Kind.SET)
    yield from (replace(claim, count=now.their_need) for claim in _for_tricks(duel))


def spending_little(duel: Duel) -> Iterator[Reason]:
    """Weaker than the other claims, so it is said only where none of them holds."""
    card = duel.card
    if duel.keeps_the_better and duel.outlook.is_high(duel.rival):
        yield duel.claim(Kind.KEEP)
    if not duel.outlook.is_high(card) and (not duel.same_suit or card < duel.rival):
        yield duel.claim(Kind.SPARE_CARD)


def _for_tricks(duel: Duel) -> Iterator[Reason]:
    if duel.now.trick is None:
        yield from _leading(duel)
    else:
        yield from _taking(duel)
        yield from _following(duel)
    yield from _keeping(duel)


def _secures(duel: Duel) -> bool:
    return duel.outlook.is_sure(duel.card) and not duel.outlook.is_ours(duel.rival)


def _is_best_of_suit(duel: Duel) -> bool:
    """Only a trump can beat it, and no opponent is known to be able to."""
    outlook, card = duel.outlook, duel.card
    unopposed = card.suit is not SPADES and not outlook.dangers(card, duel.now.opponents)
    return unopposed and not (outlook.is_sure(card) or outlook.is_sure(duel.rival))


def _taking(duel: Duel) -> Iterator[Reason]:
    now, outlook, card = duel.now, duel.outlook, duel.card
    assert now.trick is not None
    if _secures(duel):
        yield duel.claim(Kind.TAKE if now.last else Kind.SURE_TRICK)
    elif not duel.is_harder_to_beat or not outlook.may_win(card):
        return
    elif now.ahead == now.partner and duel.goes_over:
        best, ruffs = now.trick.best, card.suit is not now.trick.best.suit
        safer = outlook.over(card, now.opponents) < outlook.over(best, now.opponents)
        if now.bids[now.partner] and (safer or (ruffs and now.below(card))):
            yield duel.claim(Kind.HELP_PARTNER, now.partner)
    elif now.void and duel.goes_over:
        yield duel.claim(Kind.TRUMP)
    elif _is_best_of_suit(duel):
        yield duel.claim(Kind.BEST_OF_SUIT)
    elif outlook.is_high(card) or (duel.goes_over and len(now.later) == 1):
        yield duel.claim(Kind.FORCE if duel.goes_over else Kind.HARDER_TO_BEAT)


def _following(duel: Duel) -> Iterator[Reason]:
    now, outlook, partner = duel.now, duel.outlook, duel.now.partner
    assert now.trick is not None
    if now.ahead == partner and now.bids[partner] and not duel.wins:
        if duel.keeps_the_better or duel.ducks:
            if outlook.is_ours(duel.card):
                yield duel.claim(Kind.PARTNERS_TRICK, partner)
            elif outlook.is_high(now.trick.best):
                yield duel.claim(Kind.PARTNER_AHEAD, partner)
    elif not duel.keeps_the_better:
        return
    elif duel.wins:
        if outlook.is_sure(duel.card) and duel.rival in now.winners:
            yield duel.claim(Kind.WIN_CHEAPLY)
        elif now.void:
            yield duel.claim(Kind.TRUMP_CHEAPLY)
    elif not any(map(outlook.may_win, now.winners)):
        yield duel.claim(Kind.CANNOT_WIN)
    elif now.bids[partner] and outlook.can_be_beaten(now.trick.best, [partner]):
        yield duel.claim(Kind.PARTNER_TO_COME, partner)


def _leading(duel: Duel) -> Iterator[Reason]:
    now, outlook, card, rival = duel.now, duel.outlook, duel.card, duel.rival
    partner = now.partner
    if _secures(duel):
        yield duel.claim(Kind.SURE_TRICK)
    if not any(outlook.ruffs(seat, card.suit) for seat in now.opponents):
        ruff = outlook.ruffs(partner, card.suit) and not outlook.ruffs(partner, rival.suit)
        if ruff and now.bids[partner] and now.above(card):
            yield duel.claim(Kind.LEAD_FOR_RUFF, partner)
        if trumpers := [seat for seat in now.opponents if outlook.ruffs(seat, rival.suit)]:
            yield duel.claim(Kind.AVOID_RUFF, trumpers[0])
        if _is_best_of_suit(duel):
            yield duel.claim(Kind.BEST_OF_SUIT)
    if duel.same_suit:
        if duel.is_harder_to_beat and outlook.is_high(card):
            yield duel.claim(Kind.HARDER_TO_BEAT)
        return
    opponents_may_trump = any(outlook.follows(seat, SPADES) for seat in now.opponents)
    if rival.suit is SPADES and not opponents_may_trump and now.unseen[SPADES]:
        yield duel.claim(Kind.SPARE_TRUMPS, partner)
    heirs = [own for own in now.holding(card.suit) if own != card and now.above(own) == 1]
    if heirs and outlook.over(card, now.opponents) == 1:
        yield duel.claim(Kind.DRIVE_OUT, card=heirs[-1])
    side_winners = [c for c in now.hand if c.suit is not SPADES and not now.above(c)]
    if card.suit is SPADES and opponents_may_trump and side_winners:
        yield duel.claim(Kind.DRAW_TRUMPS, card=side_winners[-1])


def _keeping(duel: Duel) -> Iterator[Reason]:
    now, outlook, card, rival = duel.now, duel.outlook, duel.card, duel.rival
    holding, rivals = now.holding(card.suit), now.holding(rival.suit)
    # A spade that is sure of a trick gains nothing by trumping.
    small_spades = len(now.holding(SPADES)) > now.top_tricks(without=card)[0]
    if duel.leaves_in_suit(0) and small_spades:
        yield duel.claim(Kind.EMPTY_SUIT)
    honour = outlook.is_high(rival) and (rival.suit is SPADES or now.above(rival) <= HONOUR)
    if duel.keeps_the_better and honour:
        yield duel.claim(Kind.KEEP)
    if duel.same_suit:
        return
    top = rivals[-1]
    if 0 < now.above(top) <= min(HONOUR, len(rivals) - 1, now.below(top)):
        if now.trick is None:
            yield duel.claim(Kind.WAIT_WITH_HONOUR, card=top)
        elif rival != top and len(rivals) == now.above(top) + 1:
            yield duel.claim(Kind.KEEP_GUARD, card=top)
    if duel.leaves_in_suit(1) and small_spades:
        yield duel.claim(Kind.SHORTEN_SUIT)
    trumpers = [seat for seat in now.opponents if outlook.ruffs(seat, card.suit)]
    if trumpers and not duel.wins and not any(outlook.ruffs(s, rival.suit) for s in now.opponents):
        yield duel.claim(Kind.MAY_BE_TRUMPED, trumpers[0])
    long = len(holding) > max(len(rivals), len(now.unseen[card.suit]) / 2, LONG - 1)
    if now.trick is None and long and now.unseen[card.suit]:
        yield duel.claim(Kind.LONG_SUIT)
