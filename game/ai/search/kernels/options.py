"""A network's options as moves, with their scores. Option 4 * suit + n is a suit's nth."""

from game.ai.search.kernels.bid_features import BID_FEATURES, BID_NETWORK, encode_bid
from game.ai.search.kernels.compiler import Array, inlined, internal
from game.ai.search.kernels.features import LEGAL, SHARED, WINNERS, card_for, encode_turn
from game.ai.search.kernels.operations import OUTPUTS, pick, read_out
from game.ai.search.kernels.policy import BID_OPTIONS, bid_limits, head_of, suit_units, sum_rows
from game.ai.search.kernels.table import BIDS, FIRST_CARD, LANES, play
from game.ai.search.kernels.vectors import Sheet, Vector, sheet_maker

OPTIONS = 16
new_options = sheet_maker(OPTIONS, LANES)


@inlined
def equals_of(card: Vector, cards: Vector, winners: Vector) -> Vector:
    """The card and its unbroken run of neighbours, which all come to the same."""
    cards = pick(card & winners, winners, cards ^ winners)
    equals = card & cards
    for _ in range(6):
        equals |= ((equals >> 1) | (equals << 1)) & cards
    return equals


@internal
def list_cards(inputs: Sheet, suit: int, options: Sheet) -> None:
    """Each of a suit's options as a run of equal cards, or as 0 where there is no legal card."""
    cards, winners = inputs[LEGAL + suit], inputs[WINNERS + suit]
    for option in range(OUTPUTS):
        card = card_for((cards & 0) + option, cards, winners)
        options[OUTPUTS * suit + option] = equals_of(card, cards, winners)


@internal
def list_options(table: Sheet, step: int, inputs: Sheet, options: Sheet) -> None:
    """Fills `options` as `list_cards` does for every suit, or with 1 for each allowed bid."""
    if step >= FIRST_CARD:
        encode_turn(table, step, inputs)
        for suit in range(4):
            list_cards(inputs, suit, options)
        return
    encode_bid(table, step, inputs)
    for lane in range(LANES):
        least, most = bid_limits(table, step, lane)
        for bid in range(OPTIONS):
            options[bid, lane] = least <= bid <= most


@internal
def score_options(
    weights: Sheet, inputs: Sheet, step: int, features: int, lane: int, scores: Array
) -> None:
    """A lane's raw outputs. A card's network gets the first `features` of the shared ones."""
    bidding = step < FIRST_CARD
    shared = sum_rows(weights, inputs, SHARED, BID_FEATURES if bidding else features, lane)
    for group in range(BID_OPTIONS // OUTPUTS if bidding else 4):
        if bidding:
            units, head = max(shared, 0), BID_NETWORK + OUTPUTS * group
        elif inputs[LEGAL + group, lane]:
            units, head = (
                suit_units(weights, inputs, shared, group, lane),
                head_of(inputs, group, lane),
            )
        else:
            continue
        for output, score in enumerate(read_out(units, weights, head)):
            scores[OUTPUTS * group + output] = score


@inlined
def make_moves(table: Sheet, step: int, option: Vector, cards: Vector) -> None:
    """Bids each lane's option, or plays the highest of its `cards` in the option's suit."""
    if step < FIRST_CARD:
        table[BIDS + step] = option
    else:
        play(table, step, option >> 2, cards & (0 - cards))
