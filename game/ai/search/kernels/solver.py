"""Solves a layout's last tricks as if every seat saw all the cards.

Here a hand is one number, with its four holdings 16 bits apart. Their bits close up as in a
table, so the same position comes back after other cards, other moves and in other layouts.

A split's *rank* is its place in the order that seats 0 and 2 like them, times SPLITS, plus a split
that scores the same. `ranks[tricks left, split so far]` holds the worst and the best rank still
possible. Each search asks only whether a rank can be reached, and `memory` keeps what it found.
"""

from itertools import accumulate

from game.ai.search.kernels.compiler import inlined, internal
from game.ai.search.kernels.operations import Pointer, leading_zeros, trailing_zeros
from game.ai.search.kernels.splits import SPLITS, one_trick_for
from game.ai.search.kernels.table import (
    AHEAD,
    BEST_SUIT,
    BIDS,
    BROKEN,
    HANDS,
    LEADER,
    LED,
    OVER_BEST,
    SPADES,
    STEPS,
    WHOLE_SUIT,
    WON,
)
from game.ai.search.kernels.vectors import Sheet

WORST, BEST = range(2)

_SLOTS, _ORDERS = 1 << 13, 1 << 12
(
    EDITION,  # whoever changes `ranks` adds one to this, and so voids all positions
    _GAINS,  # by seat: what its trick adds to a split
    _ORDER,  # by a hash of the turn: which cards ended the search there last
    _POSITIONS,  # by slot: a position's key, the bounds on its rank, and its best lead
    MEMORY,
) = accumulate((0, 1, 4, _ORDERS, 4 * _SLOTS))
_WINNERS_FIRST, _HIGH_FIRST = 1, 2

_TRUMPS = WHOLE_SUIT << (16 * SPADES)
_TOP_CARDS = 0x0001_0001_0001_0001

Hands = tuple[int, int, int, int]  # from the seat in turn
Trick = tuple[int, int, int]  # the suit led, the seat ahead, and the cards that would take over

_trick_for = inlined(one_trick_for)


@inlined
def _suit_of(card: int) -> int:
    suit: int = WHOLE_SUIT << (trailing_zeros(card) & 48)
    return suit


@inlined
def _beaters_of(card: int) -> int:
    return _suit_of(card) & (card - 1) | (0 if card & _TRUMPS else _TRUMPS)


@inlined
def _without_equals(cards: int) -> int:
    return cards & ~(cards << 1)


@inlined
def _passed_on(hands: Hands, card: int, seats: int) -> Hands:
    """The hands without the card, starting from the seat so many to the left."""
    lower = _suit_of(card) & -card
    a, b, c, d = hands
    a, b = a ^ (a ^ a >> 1) & lower, b ^ (b ^ b >> 1) & lower
    c, d = c ^ (c ^ c >> 1) & lower, d ^ (d ^ d >> 1) & lower
    if seats & 1:
        a, b, c, d = b, c, d, a
    return (c, d, a, b) if seats & 2 else (a, b, c, d)


@inlined
def _last_trick(hands: Hands, leader: int) -> int:
    ahead, beaters = 0, _beaters_of(hands[0])
    if hands[1] & beaters:
        ahead, beaters = 1, _beaters_of(hands[1])
    if hands[2] & beaters:
        ahead, beaters = 2, _beaters_of(hands[2])
    return (leader + (3 if hands[3] & beaters else ahead)) & 3


@inlined
def _rank_bounds(ranks: Pointer, step: int, so_far: int) -> tuple[int, int]:
    entry = 2 * (((STEPS + 3 - step) >> 2) * SPLITS + so_far)
    return ranks[entry + WORST], ranks[entry + BEST]


@inlined
def _key_of(hands: Hands, rest: int) -> int:
    a, b, c, d = hands
    key = 0
    for part in (a | b | c | d, b | d, c | d, rest):
        key += part
        key = (key ^ key >> 31) * 0x2127599BF4325C37
    return key


@inlined
def _next_card(cards: int, beaters: int, order: int) -> int:
    cards = cards & (beaters if order & _WINNERS_FIRST else ~beaters) or cards
    card: int = cards & -cards if order & _HIGH_FIRST else 1 << (63 - leading_zeros(cards))
    return card


@inlined
def _order_for(card: int, cards: int, beaters: int, order: int) -> int:
    """The order that would have tried the card first among its kind."""
    kind = cards & (beaters if card & beaters else ~beaters)
    high = _HIGH_FIRST * (card == kind & -kind) if kind & (kind - 1) else order & _HIGH_FIRST
    return high + _WINNERS_FIRST * (card & beaters != 0)


@internal
def _search(
    memory: Pointer,
    ranks: Pointer,
    step: int,
    hands: Hands,
    seat: int,
    trick: Trick,
    broken: int,
    split: int,
    goal: int,
) -> int:
    """A rank that seats 0 and 2 can reach, if it is `goal` or more; else one they cannot pass."""
    hand, (led, ahead, beaters), place = hands[0], trick, step & 3
    slot = key = known_lead = least = most = 0
    if place:
        legal = hand & led or hand
        cards = _without_equals(legal & beaters) | _without_equals(legal & ~beaters)
    else:
        least, most = _rank_bounds(ranks, step, split)
        if least < goal <= most:
            key = _key_of(hands, (memory[EDITION] * SPLITS + split) * 8 + seat * 2 + broken)
            slot = _POSITIONS + 4 * (key >> 48 & _SLOTS - 1)
            if memory[slot] == key:
                least, most, known_lead = memory[slot + 1], memory[slot + 2], memory[slot + 3]
        if not least < goal <= most:
            return least if least >= goal else most
        cards, beaters = _without_equals(hand if broken else hand & ~_TRUMPS or hand), _TOP_CARDS
    turn = _ORDER + (((split * 37 + step) * 16 + seat * 4 + ahead) & _ORDERS - 1)
    best, untried = (1 << 40 if seat & 1 else -1), cards
    while untried:
        card = known_lead & untried or _next_card(untried, beaters, memory[turn])
        suit = led if place else _suit_of(card)
        after = (suit, ahead, beaters)
        if card & beaters or not place:
            after = (suit, seat, _beaters_of(card))
        following = after[1] if place == 3 else (seat + 1) & 3
        so_far = split + memory[_GAINS + following] * (place == 3)
        rest = _passed_on(hands, card, following - seat)
        if step == STEPS - 5:
            rank = ranks[2 * (so_far + memory[_GAINS + _last_trick(rest, following)])]
        else:
            trumped = broken | (card & _TRUMPS & ~suit != 0)
            rank = _search(memory, ranks, step + 1, rest, following, after, trumped, so_far, goal)
        best = min(best, rank) if seat & 1 else max(best, rank)
        if (rank >= goal) != (seat & 1):
            known_lead = card
            if untried != cards:
                memory[turn] = _order_for(card, cards, beaters, memory[turn])
            break
        untried ^= card
    if slot:
        memory[slot], memory[slot + 3] = key, known_lead
        memory[slot + 1], memory[slot + 2] = (best, most) if best >= goal else (least, best)
    return best


@inlined
def _hand_at(table: Sheet, place: int, lane: int) -> int:
    hand = 0
    for suit in range(4):
        hand |= table[HANDS + 4 * suit + (place & 3), lane] << (16 * suit)
    return hand


@internal
def solve(table: Sheet, step: int, lane: int, likely: int, ranks: Pointer, memory: Pointer) -> int:
    """The split that best play by all leads to, from the start of the last trick or earlier.

    The search is quickest where that scores as the split `likely` does.
    """
    leader, split = table[LEADER, lane], 0
    for place in range(4):
        seat = (leader + place) & 3
        split += table[WON + place, lane] * _trick_for(seat)
        # Partners with a bid each pool their tricks, so fewer positions differ.
        pooled = table[BIDS + place, lane] and table[BIDS + (place ^ 2), lane]
        memory[_GAINS + seat] = _trick_for(seat & 1 if pooled else seat)
    hands = (
        _hand_at(table, step, lane),
        _hand_at(table, step + 1, lane),
        _hand_at(table, step + 2, lane),
        _hand_at(table, step + 3, lane),
    )
    if step == STEPS - 4:
        return split + _trick_for(_last_trick(hands, leader))
    best = table[BEST_SUIT, lane] & 3
    beaters = table[OVER_BEST, lane] << (16 * best) | (0 if best == SPADES else _TRUMPS)
    trick = WHOLE_SUIT << (16 * (table[LED, lane] & 3)), (leader + table[AHEAD, lane]) & 3, beaters
    seat, broken = (leader + step) & 3, table[BROKEN, lane]
    (least, most), rank = _rank_bounds(ranks, step, split), ranks[2 * likely]
    while least < most:
        goal = min(max(rank, least + 1), most)
        rank = _search(memory, ranks, step, hands, seat, trick, broken, split, goal)
        least, most = (rank, most) if rank >= goal else (least, rank)
    return least & (SPLITS - 1)
