"""The rules once more, for many rounds side by side.

A table is a sheet with a column, or lane, for each round. All lanes are at the same `step`: 0 to 3
are the bids, and 4 to 55 the cards. Seats are stored by their place in the trick, the leader
first, so the seat in turn is `step & 3` in every lane.

A holding has a bit for each card. Bit 0 is the suit's highest unplayed card, and the bits close
up as cards go, so "holds the two best hearts" is the same pattern in every trick.
"""

from itertools import accumulate

from game.ai.search.kernels.compiler import inlined, internal
from game.ai.search.kernels.operations import pick
from game.ai.search.kernels.vectors import Sheet, Vector, sheet_maker, sheet_viewer

LANES = 16
FIRST_CARD, LAST_TRICK, STEPS = 4, 52, 56
SPADES, NO_SUIT = 3, 4
WHOLE_SUIT = 0x1FFF

# The table's rows. Those before COUNTS come in fours, by place.
(
    BIDS,  # -1 until made
    WON,
    HANDS,  # HANDS + 4 * suit + place
    VOIDS,  # a bit for each suit that the seat has shown out of
    BAG_TIER,  # how dear a bag is to the seat's pair, as an index of BAG_PRICES
    COUNTS,  # by suit: the unplayed cards
    LIFTS,  # by suit: the factor that lifts the lowest unplayed card to bit 15
    LEADER,  # the seat at place 0
    LED,
    AHEAD,  # the place that is winning the trick
    BEST_SUIT,
    OVER_BEST,  # the cards that outrank the best card in its suit
    BROKEN,  # spades may be led
    NIL_HELPS,  # its tricks count toward the contract
    LEAST_CONTRACT,
    TABLE_ROWS,
) = accumulate((0, 4, 4, 16, 4, 4, 4, 4, 1, 1, 1, 1, 1, 1, 1, 1))

BAG_PRICES = (0, 7, 14)  # points, net of the one that a bag earns

as_lanes = sheet_viewer(LANES)
new_table = sheet_maker(TABLE_ROWS, LANES)


@inlined
def begin(table: Sheet, leader: int) -> None:
    """An empty table with the standard rules. The caller deals, and sets the bag tiers."""
    for row in range(TABLE_ROWS):
        table[row] = 0
    for index in range(4):
        table[BIDS + index] = -1
        table[COUNTS + index] = 13
        table[LIFTS + index] = 1 << 3
    table[LEADER] = leader
    table[LED] = table[BEST_SUIT] = NO_SUIT


@inlined
def copy_table(target: Sheet, source: Sheet) -> None:
    for row in range(TABLE_ROWS):
        target[row] = source[row]


@inlined
def copy_lane(target: Sheet, to_lane: int, source: Sheet, lane: int) -> None:
    for row in range(TABLE_ROWS):
        target[row, to_lane] = source[row, lane]


@inlined
def of_suit(sheet: Sheet, first: int, stride: int, suit: Vector) -> Vector:
    """Each lane's own suit among four rows."""
    low = pick(suit & 1, sheet[first + stride], sheet[first])
    high = pick(suit & 1, sheet[first + 3 * stride], sheet[first + 2 * stride])
    return pick(suit & 2, high, low)


@inlined
def rotate_seats(table: Sheet, places: Vector) -> None:
    """Makes the seat at `places` the leader."""
    odd, far = places & 1, places & 2
    for row in range(0, COUNTS, 4):
        a, b, c, d = table[row], table[row + 1], table[row + 2], table[row + 3]
        a, b, c, d = pick(odd, b, a), pick(odd, c, b), pick(odd, d, c), pick(odd, a, d)
        table[row], table[row + 1] = pick(far, c, a), pick(far, d, b)
        table[row + 2], table[row + 3] = pick(far, a, c), pick(far, b, d)
    table[LEADER] = (table[LEADER] + places) & 3


@internal
def play(table: Sheet, step: int, suit: Vector, card: Vector) -> None:
    """Plays a card, given as its bit, in every lane."""
    place = step & 3
    led = suit if place == 0 else table[LED]
    for index in range(4):
        played = suit == index
        closing = pick(played, 0 - card, 0)
        for row in range(HANDS + 4 * index, HANDS + 4 * index + 4):
            cards = table[row]
            table[row] = cards ^ ((cards ^ (cards >> 1)) & closing)
        table[COUNTS + index] -= played
        table[LIFTS + index] += pick(played, table[LIFTS + index], 0)
    led_bit = pick(led & 2, 4, 1) * ((led & 1) + 1)
    table[VOIDS + place] |= pick(suit != led, led_bit, 0)
    table[BROKEN] |= (suit != led) & (suit == SPADES)

    trumps = (suit == SPADES) | (place == 0)
    beats = pick(suit == table[BEST_SUIT], card & table[OVER_BEST], trumps)
    table[AHEAD] = ahead = pick(beats, place, table[AHEAD])
    table[BEST_SUIT] = pick(beats, suit, table[BEST_SUIT])
    table[OVER_BEST] = pick(beats, card - 1, table[OVER_BEST])
    table[LED] = led
    if place == 3:
        rotate_seats(table, ahead)
        table[WON] += 1
        table[LED] = table[BEST_SUIT] = NO_SUIT


@inlined
def owed(table: Sheet, place: int) -> Vector:
    """What a seat's bid still lacks. A nil bidder's tricks count only where they help."""
    bid = table[BIDS + (place & 3)]
    return pick(bid | table[NIL_HELPS], bid - table[WON + (place & 3)], 0)


@inlined
def live_nil(table: Sheet, place: int) -> Vector:
    return (table[BIDS + (place & 3)] | table[WON + (place & 3)]) == 0
