"""Claims about taking tricks, keeping cards and avoiding bags."""

from game.ai.reasons.claims import Ground, Kind, Stake
from game.rules.seats import PARTNER
from tests.ai.conditions.match import must_set
from tests.ai.conditions.position import ME, OPPONENTS, OTHERS, SPADES, THEM, US, of_suit


def equals(p, r):
    low, high = min(p.legal), max(p.legal)
    alike = low.suit is high.suit and p.over(low) == p.over(high)
    return low != high and alike and p.leads(low) == p.leads(high)


def all_win(p, r):
    safe = not of_suit(p.unseen, SPADES) or p.length(SPADES) == p.left
    return safe and all(map(p.leads, p.legal)) and not any(map(p.over, p.hand))


def none_can_win(p, r):
    only_spades_out = all(card.suit is SPADES for card in p.unseen)
    idle = not any(map(p.under, p.hand)) and (only_spades_out or not p.length(SPADES))
    return idle and not any(map(p.may_win, p.legal))


def wants_tricks(p):
    """For the contract, to set theirs or to cover a nil. Only the match outweighs one's own nil."""
    if p.nil(ME):
        return must_set(p)
    return (p.bids[ME] and p.open(US)) or p.open(THEM) or p.nil(PARTNER)


def needed(p, r):
    """The end of a sentence: "vi mangler 2 stik", or that they can still be set."""
    if r.stake is Stake.CONTRACT:
        return p.bids[ME] and p.open(US) and r.count == p.need(US)
    return r.stake is Stake.THEIR_CONTRACT and p.open(THEM)


def gains_trick(p, r):
    """The move takes a trick that the rival might not have brought to the same end."""
    if r.rival is None or not p.ours(r.rival):
        return p.takes(r.move)
    return p.takes(r.move) and not p.bids[PARTNER] and not p.leads(r.rival)


def harder(p, r):
    return p.leads(r.move) and p.threats(r.move) < p.threats(r.rival) and not p.ours(r.rival)


def best_of_suit(p, r):
    beaters = p.beaters(r.move)
    only_trumps = beaters and r.move.suit is not SPADES and beaters == of_suit(beaters, SPADES)
    return only_trumps and p.leads(r.move) and needed(p, r)


def saves(p, r):
    """The rival is the better card, and there is a use for it."""
    return p.stronger(r.rival, r.move) and wants_tricks(p)


def partner_leads(p, r):
    return p.ahead == r.seat == PARTNER and p.bids[PARTNER]


def leaves_to_partner(p, r):
    """The kept card is the better one, or would be spent on beating the partner."""
    spared = saves(p, r) or (p.leads(r.rival) and wants_tricks(p))
    return partner_leads(p, r) and not p.leads(r.move) and spared


def keep_guard(p, r):
    guards = [c for c in of_suit(p.without(r.move), r.rival.suit) if c < r.card]
    apart = r.move.suit is not r.rival.suit is r.card.suit
    return apart and r.card in p.hand and r.rival in guards and len(guards) == p.over(r.card)


def shortens(p, r, to):
    suit = r.move.suit
    return (
        SPADES is not suit is not r.rival.suit
        and p.length(suit) == to + 1
        and p.length(SPADES)
        and len(of_suit(p.unseen, suit)) > to
        and p.left > to + 1
        and wants_tricks(p)
    )


def may_ruff(p, seat, suit):
    return not p.may_hold(seat, suit) and p.may_trump(seat, suit)


def draw_trumps(p, r):
    return (
        not p.trick
        and r.move.suit is SPADES
        and any(p.may_hold(seat, SPADES) for seat in OPPONENTS)
        and r.card in p.hand
        and r.card.suit is not SPADES
        and p.high(r.card)
        and wants_tricks(p)
    )


def spare_trumps(p, r):
    holders = [seat for seat in OTHERS if p.may_hold(seat, SPADES)]
    return not p.trick and r.rival.suit is SPADES is not r.move.suit and holders == [r.seat] == [2]


def drive_out(p, r):
    heir = r.card in of_suit(p.without(r.move), r.move.suit) and p.over(r.card) == 1
    return heir and p.leads(r.move) and p.over(r.move) == 1 and p.threats(r.move)


def wait_with_honour(p, r):
    suit = r.rival.suit
    guarded = r.card in of_suit(p.hand, suit) and 0 < p.over(r.card) < p.length(suit)
    return not p.trick and r.move.suit is not suit and guarded and p.high(r.card)


def long_suit(p, r):
    length, out = p.length(r.move.suit), len(of_suit(p.unseen, r.move.suit))
    longer = r.rival.suit is not r.move.suit and length >= p.length(r.rival.suit)
    return not p.trick and longer and length >= 4 and 0 < out < 2 * length and wants_tricks(p)


def top_cards(p, cards):
    """Sure spades, and the best cards of suits that no opponent is known to trump."""
    trumped = {c.suit for c in cards for s in OPPONENTS if not p.may_hold(s, c.suit)}
    if not any(p.may_hold(seat, SPADES) for seat in OPPONENTS):
        trumped = set()
    tops = [c for c in cards if c.suit not in {SPADES, *trumped} and not p.over(c)]
    return p.sure_spades(cards) + len(tops)


GROUNDS = {
    Ground.MADE: lambda p, kept: p.contract(US) and p.need(US) <= 0,
    Ground.SPADES_SUFFICE: lambda p, kept: p.bids[ME] and 0 < p.need(US) <= p.sure_spades(kept),
    Ground.HIGH_CARDS_SUFFICE: lambda p, kept: p.bids[ME] and 0 < p.need(US) <= top_cards(p, kept),
    Ground.NIL_BROKEN: lambda p, kept: p.bids[ME] == 0 < p.won[ME],
}


def grounded(p, r):
    return r.ground and GROUNDS[r.ground](p, p.without(r.move))


def duck_bag(p, r):
    # The partner's trick is a bag too, unless it is the partner who lacks tricks.
    spared = p.ahead in OPPONENTS or (p.bids[ME] == 0 and p.need(US) > 0)
    return grounded(p, r) and spared and not p.leads(r.move) and p.may_win(r.rival)


def sheds(p, r):
    return p.promising(r.move) and p.stronger(r.move, r.rival)


def win_high(p, r):
    kept = p.without(r.move)
    enough = p.need(US) - 1 <= top_cards(p, kept) or p.bids[ME] == 0 < p.won[ME]
    return p.ours(r.move) and p.ours(r.rival) and sheds(p, r) and enough


def easy_to_beat(p, r):
    best = p.trick.best if p.ahead == PARTNER and not p.leads(r.move) else r.move
    likelier = p.threats(best) > p.threats(r.rival) and not p.ours(r.move)
    return grounded(p, r) and p.may_win(r.rival) and likelier


def give_bags(p, r):
    greedy = p.may_win(r.move) and not p.may_win(r.rival)
    return p.contract(THEM) and p.need(THEM) <= 0 and not greedy


CONDITIONS = {
    Kind.LAST_CARD: lambda p, r: p.left == 1,
    Kind.ONLY_CARD: lambda p, r: len(p.legal) == 1,
    Kind.EQUALS: equals,
    Kind.ALL_WIN: all_win,
    Kind.NONE_CAN_WIN: none_can_win,
    Kind.AT_RANDOM: lambda p, r: len(p.legal) > 1,
    Kind.JUDGEMENT: lambda p, r: r.rival is not None and (p.board.bidding or not equals(p, r)),
    Kind.MAKE: lambda p, r: gains_trick(p, r) and p.bids[ME] and p.need(US) == 1,
    Kind.SET: lambda p, r: gains_trick(p, r) and p.need(THEM) == p.left,
    Kind.TAKE: lambda p, r: gains_trick(p, r) and needed(p, r),
    Kind.SURE_TRICK: lambda p, r: gains_trick(p, r) and needed(p, r),
    Kind.TAKE_FROM_NIL: lambda p, r: (
        p.ahead == r.seat == PARTNER
        and p.bids[PARTNER] == 0
        and p.open(US)
        and p.leads(r.move)
        and not p.leads(r.rival)
    ),
    Kind.BEST_OF_SUIT: lambda p, r: best_of_suit(p, r) and not p.takes(r.rival),
    Kind.TRUMP: lambda p, r: p.trumps(r.move) and harder(p, r) and needed(p, r),
    Kind.HELP_PARTNER: lambda p, r: (
        partner_leads(p, r)
        and harder(p, r)
        and len(p.beaters(r.move)) < len(p.beaters(p.trick.best))
        and wants_tricks(p)
    ),
    Kind.HARDER_TO_BEAT: lambda p, r: harder(p, r) and needed(p, r),
    Kind.FORCE: lambda p, r: harder(p, r) and p.beaters(r.move) and wants_tricks(p),
    Kind.WIN_CHEAPLY: lambda p, r: p.takes(r.move) and p.leads(r.rival) and saves(p, r),
    Kind.TRUMP_CHEAPLY: lambda p, r: p.trumps(r.move) and p.trumps(r.rival) and saves(p, r),
    Kind.PARTNERS_TRICK: lambda p, r: leaves_to_partner(p, r) and p.ours(r.move),
    Kind.PARTNER_AHEAD: leaves_to_partner,
    Kind.PARTNER_TO_COME: lambda p, r: (
        r.seat == PARTNER
        and p.bids[PARTNER]
        and p.trick
        and p.beaters(r.move if p.leads(r.move) else p.trick.best, [PARTNER])
        and saves(p, r)
    ),
    Kind.CANNOT_WIN: lambda p, r: not any(map(p.may_win, p.legal)) and saves(p, r),
    Kind.KEEP: lambda p, r: saves(p, r) and p.promising(r.rival),
    Kind.SPARE_CARD: lambda p, r: (
        not p.promising(r.move) and (r.move.suit is not r.rival.suit or r.move < r.rival)
    ),
    Kind.KEEP_GUARD: keep_guard,
    Kind.EMPTY_SUIT: lambda p, r: shortens(p, r, to=0),
    Kind.SHORTEN_SUIT: lambda p, r: shortens(p, r, to=1),
    Kind.MAY_BE_TRUMPED: lambda p, r: (
        r.seat in OPPONENTS
        and not p.leads(r.move)
        and may_ruff(p, r.seat, r.move.suit)
        and not may_ruff(p, r.seat, r.rival.suit)
    ),
    Kind.LEAD_FOR_RUFF: lambda p, r: (
        not p.trick
        and r.seat == PARTNER
        and p.bids[PARTNER]
        and may_ruff(p, PARTNER, r.move.suit)
        and not may_ruff(p, PARTNER, r.rival.suit)
    ),
    Kind.AVOID_RUFF: lambda p, r: (
        r.seat in OPPONENTS
        and not p.trick
        and may_ruff(p, r.seat, r.rival.suit)
        and not may_ruff(p, r.seat, r.move.suit)
    ),
    Kind.DRAW_TRUMPS: lambda p, r: draw_trumps(p, r) and r.rival.suit is not SPADES,
    Kind.SPARE_TRUMPS: spare_trumps,
    Kind.DRIVE_OUT: drive_out,
    Kind.WAIT_WITH_HONOUR: wait_with_honour,
    Kind.LONG_SUIT: long_suit,
    Kind.DUCK_BAG: duck_bag,
    Kind.SHED_HIGH: lambda p, r: grounded(p, r) and sheds(p, r) and not p.may_win(r.move),
    Kind.WIN_HIGH: win_high,
    Kind.EASY_TO_BEAT: easy_to_beat,
    Kind.MAY_LOSE: lambda p, r: (
        grounded(p, r) and p.leads(r.move) and p.beaters(r.move) and p.may_win(r.rival)
    ),
    Kind.KEEP_LOW: lambda p, r: grounded(p, r) and p.low(r.rival) and p.stronger(r.move, r.rival),
    Kind.AVOID_LEAD: lambda p, r: (
        grounded(p, r)
        and p.ahead == r.seat == PARTNER
        and not p.leads(r.move)
        and p.may_win(r.rival)
    ),
    Kind.GIVE_BAGS: give_bags,
}
