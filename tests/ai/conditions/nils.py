"""Claims about a nil: the mover's own, the partner's or an opponent's."""

from game.ai.reasons.claims import Kind
from game.rules.seats import PARTNER
from tests.ai.conditions.position import ME, OPPONENTS, OTHERS, SPADES, of_suit


def easier_to_beat(p, r):
    move, rival = r.move, r.rival
    fewer_under = not p.trick and move.suit is not rival.suit and p.under(move) < p.under(rival)
    more_over = p.threats(move, OTHERS) > p.threats(rival, OTHERS)
    return p.may_win(rival) and p.beaters(move, OTHERS) and (more_over or fewer_under)


def covers(p, card):
    """Whether the card takes the partner out of danger in this trick."""
    if PARTNER in p.later:
        return p.leads(card) and not p.threats(card, [PARTNER])
    return p.ahead == PARTNER and p.leads(card)


def already_covered(p, r):
    if PARTNER in p.later:
        return p.trick and not of_suit(p.beaters(p.trick.best, [PARTNER]), p.trick.best.suit)
    return p.ahead != PARTNER


def cover_ahead(p, r):
    def over(card):
        best = card if p.leads(card) else p.trick.best
        return len(of_suit(p.beaters(best, [PARTNER]), best.suit))

    return PARTNER in p.later and p.leads(r.move) and over(r.move) < over(r.rival)


def cover_by_trump(p, r):
    exposed = PARTNER in p.later and p.trick and not already_covered(p, r)
    ruffs = p.trumps(r.move) and not p.trumps(r.rival)
    return exposed and ruffs and p.trick.best.suit is p.trick.led


def cover_by_void(p, r):
    suit = r.move.suit
    discards = (card for card in p.unseen if card.suit not in (suit, SPADES))
    return (
        not p.trick
        and not p.may_hold(PARTNER, suit)
        and p.may_hold(PARTNER, r.rival.suit)
        and any(p.possible({PARTNER: card}, suit) for card in discards)
    )


def stays_under(p, r):
    return p.ahead == r.seat and not p.leads(r.move) and p.leads(r.rival)


def press(p, r):
    def over(card):
        best = card if p.leads(card) else p.trick.best
        follows = best.suit is p.led(card)
        return follows * len(of_suit(p.beaters(best, [r.seat]), best.suit))

    return r.seat in p.later and over(r.move) > over(r.rival)


def press_in_suit(p, r):
    forced_over = of_suit(p.beaters(r.move, [r.seat]), r.move.suit)
    return not p.trick and not p.may_hold(r.seat, r.rival.suit) and forced_over


def presses_later(p, card, seat):
    return p.low(card) and p.may_hold(seat, card.suit)


OWN = {
    Kind.NIL_DOOMED: lambda p, r: all(p.leads(c) and not p.beaters(c, OTHERS) for c in p.legal),
    Kind.NIL_DUCK: lambda p, r: not p.may_win(r.move) and p.may_win(r.rival),
    Kind.NIL_SHED: lambda p, r: (
        not p.may_win(r.move) and p.under(r.move) and p.stronger(r.move, r.rival)
    ),
    Kind.NIL_LOW: easier_to_beat,
    Kind.NIL_KEEP_LOW: lambda p, r: (
        p.beaters(r.move, OTHERS) and p.low(r.rival) and p.stronger(r.move, r.rival)
    ),
    Kind.NIL_EMPTY_SUIT: lambda p, r: (
        p.length(r.move.suit) == 1 and of_suit(p.unseen, r.move.suit) and p.left > 2
    ),
}
PARTNERS = {
    Kind.COVER: lambda p, r: p.ahead == PARTNER and p.leads(r.move) and not p.leads(r.rival),
    Kind.COVER_CHEAPLY: lambda p, r: covers(p, r.move) and p.stronger(r.rival, r.move),
    Kind.COVER_AHEAD: cover_ahead,
    Kind.COVER_BY_TRUMP: cover_by_trump,
    Kind.COVER_BY_VOID: cover_by_void,
    Kind.ALREADY_COVERED: lambda p, r: already_covered(p, r) and p.stronger(r.rival, r.move),
    Kind.KEEP_COVER: lambda p, r: p.promising(r.rival) and p.stronger(r.rival, r.move),
}
THEIRS = {
    Kind.BREAK_NIL: lambda p, r: stays_under(p, r) and not p.beaters(p.trick.best),
    Kind.STAY_UNDER_NIL: stays_under,
    Kind.PRESS_NIL: press,
    Kind.PRESS_IN_SUIT: press_in_suit,
    Kind.KEEP_TO_PRESS: lambda p, r: (
        presses_later(p, r.rival, r.seat)
        and (p.stronger(r.move, r.rival) or not presses_later(p, r.move, r.seat))
    ),
    Kind.LEAD_TO_PRESS: lambda p, r: (
        p.may_win(r.move)
        and p.threats(r.move) < p.threats(r.rival)
        and any(presses_later(p, card, r.seat) for card in p.without(r.move))
    ),
}


def _while_alive(seats, condition):
    return lambda p, r: r.seat in seats and p.nil(r.seat) and condition(p, r)


CONDITIONS = {
    kind: _while_alive(seats, condition)
    for seats, conditions in (([ME], OWN), ([PARTNER], PARTNERS), (OPPONENTS, THEIRS))
    for kind, condition in conditions.items()
}
