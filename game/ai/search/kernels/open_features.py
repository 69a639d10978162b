"""What a forecast sees between two tricks: all four hands, and what each pair still needs.

The table is turned so that place 0 is a nil bidder, a live one if there is any, or else the
leader. Rounds with a nil have networks of their own.
"""

from itertools import accumulate

from game.ai.search.kernels.compiler import inlined, internal
from game.ai.search.kernels.operations import count_bits, pick
from game.ai.search.kernels.table import (
    BAG_TIER,
    BIDS,
    BROKEN,
    COUNTS,
    HANDS,
    LANES,
    LIFTS,
    SPADES,
    copy_table,
    live_nil,
    owed,
    rotate_seats,
)
from game.ai.search.kernels.vectors import Sheet, Vector, sheet_maker

_TOPS, _BOTTOMS, _SHAPES = 341, 257, 256  # patterns of one suit; spades have rows of their own
(
    _TOP,
    _BOTTOM,
    _SHAPE,
    _RUFFS,
    _NEEDS,
    _NILS,
    _BAGS,
    _CONTRACTS,
    FEATURE_ROWS,
) = accumulate((0, 2 * _TOPS, 2 * _BOTTOMS, 2 * _SHAPES, 1024, 726, 324, 81, 81))

OPEN_FEATURES = 19
new_features = sheet_maker(OPEN_FEATURES, LANES)
_OUT_OF_REACH = 10


@internal
def encode_position(table: Sheet, left: int, turned: Sheet, features: Sheet) -> None:
    """Fills `turned` with the table as the forecast sees it, with `left` tricks to play."""
    turn = table[BROKEN] & 0
    for place in range(3, -1, -1):
        turn = pick(table[BIDS + place], turn, place)
    for place in range(3, -1, -1):
        turn = pick(live_nil(table, place), place, turn)
    copy_table(turned, table)
    rotate_seats(turned, turn)
    _encode_suits(turned, turn, features)

    ours, theirs = _need(turned, 0, left), _need(turned, 1, left)
    # The rows have room for needs up to nine, and for three counts of tricks left.
    features[15] = _NEEDS + ((ours * 11 + theirs) * 3 + left % 3) * 2 + turned[BROKEN]
    nils = turn & 0
    for place in range(4):
        nils = nils * 3 + (turned[BIDS + place] == 0) + live_nil(turned, place)
    features[16] = _NILS + nils * 4 + turn
    settled = (ours != 0) * 3 + (ours == _OUT_OF_REACH) * 3
    settled += (theirs != 0) + (theirs == _OUT_OF_REACH)
    features[17] = _BAGS + (turned[BAG_TIER] * 3 + turned[BAG_TIER + 1]) * 9 + settled
    contract = min(turned[BIDS] + turned[BIDS + 2], 8)
    features[18] = _CONTRACTS + contract * 9 + min(turned[BIDS + 1] + turned[BIDS + 3], 8)


@inlined
def _need(table: Sheet, place: int, left: int) -> Vector:
    need = max(owed(table, place) + owed(table, place + 2), 0)
    return pick(need > left, _OUT_OF_REACH, need)


@inlined
def _holders(table: Sheet, suit: int) -> Vector:
    """A bit for each seat that still has the suit."""
    holders = table[BROKEN] & 0
    for place in range(4):
        holders = holders * 2 + (table[HANDS + 4 * suit + place] != 0)
    return holders


@inlined
def _encode_suits(table: Sheet, turn: Vector, features: Sheet) -> None:
    for suit in range(4):
        first, count, spade = HANDS + 4 * suit, table[COUNTS + suit], int(suit == SPADES)
        # A card's bit in these two gives the place of the seat that holds it.
        odd, far = table[first + 1] | table[first + 3], table[first + 2] | table[first + 3]
        span = pick(count > 3, 16, pick(count & 2, 4, 1) * ((count & 1) + 1))
        shorter = (span * span - 1) & 0x55  # the patterns of fewer cards come first
        features[suit] = _TOP + spade * _TOPS + shorter + (odd & 15) * span + (far & 15)
        lift = table[LIFTS + suit]
        bottom = 1 + ((odd * lift) >> 12) * 16 + ((far * lift) >> 12)
        features[4 + suit] = _BOTTOM + spade * _BOTTOMS + pick(count > 4, bottom, 0)
        shape = count & 0
        for place in range(4):
            shape = shape * 4 + min(count_bits(table[first + place]), 3)
        features[8 + suit] = _SHAPE + spade * _SHAPES + shape
        if not spade:
            # Without a nil the leader is known, and the best card's holder says more.
            who = pick(table[BIDS], (odd & 1) + (far & 1) * 2, turn)
            ruffs = _holders(table, suit) * 16 + _holders(table, SPADES)
            features[12 + suit] = _RUFFS + ruffs * 4 + who
