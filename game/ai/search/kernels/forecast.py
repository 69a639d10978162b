"""Foretells how a layout's last tricks will fall, in place of playing them.

A network has a hidden layer of 128 units, which is a sum of the features' rows, one of 64, and an
output for each *ending*. All its weights are rows of 64 numbers. The first network is for rounds
without a nil, and the second for those with one.

An ending is three counts of the tricks to come, in the turned table: those that count toward the
contract of the pair at place 0, those of its nil bidder, and those of the other pair's.
"""

from itertools import accumulate

from numba import types

from game.ai.search.kernels.compiler import Array, inlined, internal
from game.ai.search.kernels.open_features import (
    FEATURE_ROWS,
    OPEN_FEATURES,
    encode_position,
    new_features,
)
from game.ai.search.kernels.operations import highest, pick, total, trailing_zeros, where
from game.ai.search.kernels.table import BIDS, LANES, LEADER, WON, copy_table, rotate_seats
from game.ai.search.kernels.vectors import Sheet, Vector, sheet_maker, sheet_viewer

ROW = 64
# A feature has two rows. A later layer has one for each unit before it, and then its biases.
SECOND_LAYER, OUTPUT_LAYER, FORECAST_ROWS = accumulate((2 * FEATURE_ROWS, 2 * ROW + 1, ROW + 1))
FEWEST_FORETOLD, MOST_FORETOLD = 4, 5  # tricks
FIRST_UNITS, SECOND_UNITS, CHANCES, UNIT_ROWS = 0, 2, 3, 4
DRAWS = 3  # endings drawn from each forecast
# A rarer ending is left out: most of those cannot happen, and would make a sure thing look unsure.
LEAST_CHANCE = 0.015

as_network = sheet_viewer(ROW)
new_units = sheet_maker(UNIT_ROWS, ROW, types.float32)
new_endings = sheet_maker(DRAWS, LANES)


@inlined
def _layer(network: Sheet, first: int, units: Sheet, start: int, rows: int) -> Vector:
    """A layer's weighted sums. Most units that feed it are zero, and only the rest are visited."""
    sums = network[first + rows * ROW]
    for row in range(rows):
        active = where(units[start + row])
        while active:
            unit, active = trailing_zeros(active), active & (active - 1)
            sums += network[first + row * ROW + unit] * units[start + row, unit]
    return sums


@inlined
def run_network(network: Sheet, features: Sheet, lane: int, units: Sheet) -> None:
    """Fills `units`, whose last row is the chance of each ending."""
    low, high = network[2 * features[0, lane]], network[2 * features[0, lane] + 1]
    for feature in range(1, OPEN_FEATURES):
        low += network[2 * features[feature, lane]]
        high += network[2 * features[feature, lane] + 1]
    units[FIRST_UNITS], units[FIRST_UNITS + 1] = max(low, 0), max(high, 0)
    units[SECOND_UNITS] = max(_layer(network, SECOND_LAYER, units, FIRST_UNITS, 2), 0)
    scores = _layer(network, OUTPUT_LAYER, units, SECOND_UNITS, 1)
    odds = max(scores - highest(scores), -16) * (1 / 256) + 1  # about exp, once squared 8 times
    for _ in range(8):
        odds *= odds
    units[CHANCES] = odds * (1 / total(odds))


@internal
def draw_endings(table: Sheet, left: int, networks: Array, turned: Sheet, endings: Sheet) -> None:
    """Fills `endings` with draws from each lane's forecast, with `left` tricks to play."""
    features, units = new_features(), new_units()
    encode_position(table, left, turned, features)
    for lane in range(LANES):
        network = as_network(networks[int(turned[BIDS, lane] == 0)])
        run_network(network, features, lane, units)
        likely = units[CHANCES] > LEAST_CHANCE
        # The draws lie evenly over the lane's chances, so they vary less than random ones would.
        gap = total(units[CHANCES] * likely) / DRAWS
        candidates, ending, ahead = where(likely), 0, gap * (lane + 0.5) / LANES
        for draw in range(DRAWS):
            while ahead > 0 and candidates:
                ending, candidates = trailing_zeros(candidates), candidates & (candidates - 1)
                ahead -= units[CHANCES, ending]
            endings[draw, lane] = ending
            ahead += gap


@internal
def finish_by(ending: Vector, left: int, turned: Sheet, finished: Sheet) -> None:
    """The round as an ending leaves it, by seat. Partners with a bid each are not told apart."""
    copy_table(finished, turned)
    counting, first_nil, other_nil = ending >> 3, (ending >> 1) & 3, ending & 1
    others = max(left - counting - first_nil - other_nil, 0)
    finished[WON] += first_nil
    finished[WON + 2] += counting
    finished[WON + 1] += pick(turned[BIDS + 1], others, other_nil)
    finished[WON + 3] += pick(turned[BIDS + 1], other_nil, others)
    rotate_seats(finished, 0 - finished[LEADER])


@internal
def ending_between(turned: Sheet, finished: Sheet, endings: Sheet, draw: int) -> None:
    """Notes the ending that leads to `finished`, which is left turned the same way."""
    rotate_seats(finished, turned[LEADER] - finished[LEADER])
    first, left = finished[WON] - turned[WON], finished[WON + 1] - turned[WON + 1]
    partner, right = finished[WON + 2] - turned[WON + 2], finished[WON + 3] - turned[WON + 3]
    first_nil = pick(turned[BIDS], 0, first)
    other_nil = pick(turned[BIDS + 1], pick(turned[BIDS + 3], 0, right), left)
    counting = first + partner - first_nil
    endings[draw] = counting * 8 + min(first_nil, 3) * 2 + min(other_nil, 1)
