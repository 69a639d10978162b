"""The rollout player: tiny integer networks, fitted by self-play.

A network's hidden units are the sum of one row of weights for each feature. Its outputs say how
many points each option is worth beside the others.
"""

from game.ai.search.kernels.bid_features import BID_FEATURES, BID_NETWORK, encode_bid
from game.ai.search.kernels.compiler import inlined, internal
from game.ai.search.kernels.features import (
    BY_SUIT,
    LEGAL,
    NETWORK,
    SHARED,
    SHARED_FEATURES,
    SUIT_FEATURES,
    WINNERS,
    card_for,
    encode_turn,
    new_inputs,
)
from game.ai.search.kernels.operations import (
    OUTPUTS,
    pick,
    read_out,
    top_output,
    trailing_zeros,
    where,
)
from game.ai.search.kernels.table import (
    BIDS,
    FIRST_CARD,
    HANDS,
    LANES,
    LAST_TRICK,
    LEAST_CONTRACT,
    SPADES,
    of_suit,
    play,
)
from game.ai.search.kernels.vectors import Sheet, Vector, sheet_maker, sheet_viewer

WIDTH = 32  # hidden units
WEIGHT_SCALE = 64  # a weight of 1.0 as an integer
POINT = 2048  # one point as an output
BID_OPTIONS = 12  # the rollout player bids 0 to 11

as_weights = sheet_viewer(WIDTH)
_new_units = sheet_maker(LANES, WIDTH)
_new_row = sheet_maker(1, LANES)
_WORST = -(1 << 15)


@inlined
def row_at(inputs: Sheet, feature: int, lane: int) -> int:
    row: int = inputs[feature, lane] & 0xFFFF
    return row


@inlined
def sum_rows(weights: Sheet, inputs: Sheet, first: int, count: int, lane: int) -> Vector:
    units = weights[row_at(inputs, first, lane)]
    for feature in range(first + 1, first + count):
        units += weights[row_at(inputs, feature, lane)]
    return units


@inlined
def head_of(inputs: Sheet, suit: int, lane: int) -> int:
    """The first row of the suit's output layer. Spades have one, and the side suits another."""
    return row_at(inputs, NETWORK, lane) + OUTPUTS * (suit == SPADES)


@inlined
def suit_units(weights: Sheet, inputs: Sheet, shared: Vector, suit: int, lane: int) -> Vector:
    first = BY_SUIT + SUIT_FEATURES * suit
    return max(shared + sum_rows(weights, inputs, first, SUIT_FEATURES, lane), 0)


@inlined
def choose_options(weights: Sheet, inputs: Sheet) -> Vector:
    """Each lane's best option, as 4 * suit + option."""
    best, shared = _new_row(), _new_units()
    best[0] = _WORST
    suits = choices = best[0] & 0
    for suit in range(4):
        cards, winners = inputs[LEGAL + suit], inputs[WINNERS + suit]
        best[0] += pick(cards, 4 * suit, 0)
        suits += cards != 0
        gaps = (cards + (cards & (0 - cards))) & cards
        choices |= gaps | pick(winners, cards ^ winners, 0)
    # Neighbouring cards are as good as each other, so many turns need no thought.
    thinking = where(choices | (suits > 1))
    lanes = thinking
    while lanes:
        lane, lanes = trailing_zeros(lanes), lanes & (lanes - 1)
        shared[lane] = sum_rows(weights, inputs, SHARED, SHARED_FEATURES, lane)
    for suit in range(4):
        lanes = thinking & where(inputs[LEGAL + suit])
        while lanes:
            lane, lanes = trailing_zeros(lanes), lanes & (lanes - 1)
            units = suit_units(weights, inputs, shared[lane], suit, lane)
            top = top_output(units, weights, head_of(inputs, suit, lane))
            eighths = min(max(top // (POINT // 8), -2000), 2000)
            best[0, lane] = max(best[0, lane], eighths * 16 + 4 * suit + (top & 3))
    return best[0] & 15


@inlined
def bid_limits(table: Sheet, step: int, lane: int) -> tuple[int, int]:
    """The least and the most that the rollout player may bid.

    No nil beside the partner's, and no contract below the least or above thirteen.
    """
    partners = table[BIDS + (step ^ 2), lane]
    lacking = table[LEAST_CONTRACT, lane] - partners if partners >= 0 else 0
    return max(int(partners == 0), lacking), min(13 - partners, BID_OPTIONS - 1)


@inlined
def _make_bids(table: Sheet, step: int, weights: Sheet, inputs: Sheet) -> None:
    encode_bid(table, step, inputs)
    for lane in range(LANES):
        units = max(sum_rows(weights, inputs, SHARED, BID_FEATURES, lane), 0)
        least, most = bid_limits(table, step, lane)
        scores = read_out(units, weights, BID_NETWORK)
        best = -(1 << 60)
        for bid in range(least, OUTPUTS):
            best = max(best, (scores[bid] & -4) * 4 + bid)
        for first in range(OUTPUTS, BID_OPTIONS, OUTPUTS):
            top = top_output(units, weights, BID_NETWORK + first)
            best = max(best, (top & -4) * 4 + first + (top & 3))
        table[BIDS + step, lane] = min(best & 15, most)


@inlined
def play_options(table: Sheet, step: int, inputs: Sheet, option: Vector) -> None:
    suit = option >> 2
    cards, winners = of_suit(inputs, LEGAL, 1, suit), of_suit(inputs, WINNERS, 1, suit)
    play(table, step, suit, card_for(option & 3, cards, winners))


@internal
def play_on(table: Sheet, first_step: int, stop: int, weights: Sheet) -> None:
    """Makes the moves before step `stop` in every lane."""
    inputs = new_inputs()
    for step in range(first_step, min(stop, FIRST_CARD)):
        _make_bids(table, step, weights, inputs)
    for step in range(max(first_step, FIRST_CARD), min(stop, LAST_TRICK)):
        encode_turn(table, step, inputs)
        play_options(table, step, inputs, choose_options(weights, inputs))
    for step in range(max(first_step, LAST_TRICK), stop):
        suit = card = table[HANDS + (step & 3)] & 0
        for held in range(4):
            cards = table[HANDS + 4 * held + (step & 3)]
            suit, card = pick(cards, held, suit), card | cards
        play(table, step, suit, card)
