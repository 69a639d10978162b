"""Solves a layout's last tricks by alpha-beta search, as if every seat saw all the cards.

Here a hand is one number, with its four holdings 16 bits apart. A split's *rank* is its place in
the order that seats 0 and 2 like them, times SPLITS, plus a split that scores the same.

`ranks[tricks left, split so far]` holds the worst and the best rank still possible. `scratch`
holds the hands by seat, and then by step the card that last cut the search short.
"""

from game.ai.search.kernels.compiler import inlined, internal
from game.ai.search.kernels.operations import Pointer, trailing_zeros
from game.ai.search.kernels.splits import SPLITS, one_trick_for
from game.ai.search.kernels.table import (
    AHEAD,
    BEST_SUIT,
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

_TRUMPS = WHOLE_SUIT << (16 * SPADES)
_DECK = WHOLE_SUIT * 0x0001_0001_0001_0001

_trick_for = inlined(one_trick_for)


@inlined
def _suit_of(card: int) -> int:
    suit: int = WHOLE_SUIT << (trailing_zeros(card) & 48)
    return suit


@inlined
def _beaters_of(card: int) -> int:
    return _suit_of(card) & (card - 1) | (0 if card & _TRUMPS else _TRUMPS)


@inlined
def _without_equals(cards: int, gone: int) -> int:
    """The highest of each run. A carry slides over the cards that are gone, to the next one."""
    return cards & ~((cards << 1) + gone)


@inlined
def _last_trick(hands: Pointer, leader: int) -> int:
    ahead, beaters = leader, _beaters_of(hands[leader])
    for place in range(1, 4):
        seat = (leader + place) & 3
        if hands[seat] & beaters:
            ahead, beaters = seat, _beaters_of(hands[seat])
    return _trick_for(ahead)


@inlined
def _rank_bounds(ranks: Pointer, step: int, so_far: int) -> tuple[int, int]:
    entry = 2 * (((STEPS + 3 - step) >> 2) * SPLITS + so_far)
    return ranks[entry + WORST], ranks[entry + BEST]


@internal
def _search(
    scratch: Pointer,
    ranks: Pointer,
    step: int,
    seat: int,
    trick: tuple[int, int, int],
    broken: int,
    split: int,
    floor: int,
    ceiling: int,
) -> int:
    """`trick` is the suit led, the seat ahead, and the cards that would take over from it."""
    hand, (led, ahead, beaters) = scratch[seat], trick
    if step & 3:
        legal = hand & led or hand
    else:
        legal, beaters = hand if broken else (hand & ~_TRUMPS or hand), _DECK
    gone = _DECK ^ (scratch[0] | scratch[1] | scratch[2] | scratch[3])
    cards = _without_equals(legal & beaters, gone) | _without_equals(legal & ~beaters, gone)
    card = cards & scratch[step] or cards & -cards
    while card:
        suit = led if step & 3 else _suit_of(card)
        after = (suit, seat, _beaters_of(card)) if card & beaters else (suit, ahead, beaters)
        following = after[1] if step & 3 == 3 else (seat + 1) & 3
        so_far = split + _trick_for(following) * (step & 3 == 3)
        scratch[seat] = hand ^ card
        if step == STEPS - 5:
            rank = ranks[2 * (so_far + _last_trick(scratch, following))]
        else:
            least, most = floor, ceiling
            if step & 3 == 3:
                least, most = _rank_bounds(ranks, step + 1, so_far)
                least, most = min(max(least, floor), ceiling), max(min(most, ceiling), floor)
            rank, trumped = least, broken | (card & _TRUMPS & ~suit)
            if least < most:
                rank = _search(
                    scratch, ranks, step + 1, following, after, trumped, so_far, least, most
                )
        scratch[seat] = hand
        floor, ceiling = (floor, min(ceiling, rank)) if seat & 1 else (max(floor, rank), ceiling)
        if floor >= ceiling:
            scratch[step] = card
            break
        cards ^= card
        card = cards & -cards
    return ceiling if seat & 1 else floor


@inlined
def solve(table: Sheet, step: int, lane: int, ranks: Pointer, scratch: Pointer) -> int:
    """The split that best play by all leads to, from the start of the last trick or earlier."""
    leader, split = table[LEADER, lane], 0
    for place in range(4):
        seat, hand = (leader + place) & 3, 0
        for suit in range(4):
            hand |= table[HANDS + 4 * suit + place, lane] << (16 * suit)
        scratch[seat] = hand
        split += table[WON + place, lane] * _trick_for(seat)
    if step == STEPS - 4:
        return split + _last_trick(scratch, leader)
    best = table[BEST_SUIT, lane] & 3
    beaters = table[OVER_BEST, lane] << (16 * best) | (0 if best == SPADES else _TRUMPS)
    trick = WHOLE_SUIT << (16 * (table[LED, lane] & 3)), (leader + table[AHEAD, lane]) & 3, beaters
    seat, broken = (leader + step) & 3, table[BROKEN, lane]
    least, most = _rank_bounds(ranks, step, split)
    rank = _search(scratch, ranks, step, seat, trick, broken, split, least, most)
    return rank & (SPLITS - 1)
