"""What the bids and cards so far say about each holding that a hidden seat might have.

A suit's unseen cards are numbered from the highest, and a holding is a subset of them. Taking the
suits one at a time makes a whole layout's likelihood a matter of a few looked-up numbers.

There is a likelihood for each *style* of player. A seat's style is not known, so they are added,
and the one that explains its bid and cards best comes to count most.
"""

from numba import types

from game.ai.search.kernels.compiler import Array, compiled, inlined, internal
from game.ai.search.kernels.features import (
    LEGAL,
    PUBLIC_FEATURES,
    SHARED,
    WINNERS,
    encode_turn,
    new_inputs,
)
from game.ai.search.kernels.operations import (
    OUTPUTS,
    as_floats,
    count_bits,
    pick,
    read_out,
    square_root,
    truncated,
)
from game.ai.search.kernels.options import equals_of, list_cards, new_options
from game.ai.search.kernels.policy import POINT, as_weights, head_of, suit_units, sum_rows
from game.ai.search.kernels.table import (
    BAG_TIER,
    BIDS,
    BROKEN,
    FIRST_CARD,
    HANDS,
    LANES,
    LEADER,
    LEAST_CONTRACT,
    LED,
    NIL_HELPS,
    SPADES,
    as_lanes,
    begin,
    copy_table,
    new_table,
    play,
)
from game.ai.search.kernels.vectors import Sheet, Vector, sheet_maker

HOLDINGS = 1 << 13
# An entry of `evidence` is five fields in one number, so that adding the suits' entries adds each:
# how surprising the seat's cards are in each style, and what the holding adds to a bid.
EXPERT, STEADY, BEGINNER, TRICKS, NIL_ODDS = range(5)
STYLES, FIELD_BITS = TRICKS, 12
FIELD, SURPRISES = (1 << FIELD_BITS) - 1, (1 << STYLES * FIELD_BITS) - 1
RULED_OUT = 1 << 5 * FIELD_BITS
SURPRISE_UNIT, TRICK_UNIT, NIL_UNIT = 1 / 16, 1 / 24, 1 / 8  # in nats, tricks and log odds
LEAST_TRICKS, LEAST_NIL, MOST_UNITS = -1.0, -24.0, 255  # of one suit
TRUST = 0.75  # the suits are not really independent, so each one's evidence is toned down
# The share of cards that may be anything: the person at the table is not our network.
RANDOM_CARD_SHARE = 0.12

_new_scores = sheet_maker(OUTPUTS, LANES, types.float32)


@inlined
def next_subset(subset: int, cards: int) -> int:
    return (subset - cards) & cards


@inlined
def odds_of(score: Vector) -> Vector:
    """About exp(score in points), the odds of an option against playing another suit."""
    odds = min(max(score * (1 / POINT), -12.0), 12.0) * (1 / 256) + 1
    for _ in range(8):
        odds *= odds
    return odds


@compiled
def weigh_bids(unseen: Array, shown: Array, voids: Array, bidding: Array, evidence: Array) -> None:
    """Starts `evidence[seat, suit, holding]` from the voids, and from the hand as it was dealt."""
    for seat in range(len(evidence)):
        for suit in range(4):
            subset, worth = 0, bidding[int(suit == SPADES)]
            for holding in range(1 << count_bits(unseen[suit])):
                ruled_out = RULED_OUT * (holding != 0 and voids[seat, suit])
                evidence[seat, suit, holding] = worth[subset | shown[seat, suit]] + ruled_out
                subset = next_subset(subset, unseen[suit])


@inlined
def _chances(
    scores: Sheet, options: Sheet, suit: int, run: Vector, card: int, others: int
) -> Vector:
    """The chance that a seat plays one of `run`, or none of the suit if `card` is 0.

    `others` is 1 where another suit may be played.
    """
    matching = scores[0] * 0
    whole = matching + others
    for option in range(OUTPUTS):
        odds = odds_of(scores[option])
        whole += odds
        matching += odds * as_floats(options[OUTPUTS * suit + option] == run)
    return matching / whole if card else 1 / whole


@internal
def _weigh_suit(
    trial: Sheet,
    step: int,
    suit: int,
    unseen: int,
    card: int,
    habits: Array,
    tidiness: Array,
    evidence: Array,
) -> None:
    """Weighs a suit's holdings by the card played from it, or by none being (`card` is 0)."""
    inputs, options, played = new_inputs(), new_options(), new_options()
    row, holdings = HANDS + 4 * suit + (step & 3), 1 << count_bits(unseen)
    shown, subset, others = trial[row, 0], 0, int(suit != trial[LED, 0])
    scores, lanes = _new_scores(), min(LANES, holdings)
    played[0] = 0
    for option in range(OUTPUTS):
        scores[option] = 0
    for first in range(0, holdings, LANES):
        for lane in range(LANES):
            trial[row, lane] = shown | subset
            subset = next_subset(subset, unseen)
        encode_turn(trial, step, inputs)
        if card:
            list_cards(inputs, suit, options)
            cards = inputs[LEGAL + suit]
            played[0] = equals_of(cards & card, cards, inputs[WINNERS + suit])
        length = as_floats(count_bits(inputs[LEGAL + suit]))
        equals = as_floats(max(count_bits(played[0]), 1))
        at_random = equals / max(length + 4 * others, 1) if card else equals
        is_lowest = as_floats((played[0] & -2 * card) == 0)
        for style in range(STYLES):
            network = as_weights(habits[style])
            shared = sum_rows(network, inputs, SHARED, PUBLIC_FEATURES, 0)
            for lane in range(lanes):
                units = suit_units(network, inputs, shared, suit, lane)
                outputs = read_out(units, network, head_of(inputs, suit, lane))
                for option in range(OUTPUTS):
                    scores[option, lane] = outputs[option]
            chance = _chances(scores, options, suit, played[0], card, others)
            chance += (at_random - chance) * RANDOM_CARD_SHARE
            chance *= tidiness[style] * is_lowest + (1 - tidiness[style]) / equals
            root = square_root(square_root(square_root(chance)))
            surprise = (1 / root - root) * (4 * TRUST / SURPRISE_UNIT)  # about -log(chance)
            played[1] = pick(inputs[LEGAL + suit], truncated(surprise + 0.5), 0)
            for lane in range(lanes):
                evidence[first + lane] += played[1, lane] << FIELD_BITS * style
    trial[row] = shown


@compiled
def replay(
    root: Array,
    leader: int,
    rules: tuple[int, int, int],
    bids: Array,
    bag_tiers: Array,
    hands: Array,
    cards: Array,
    voids: Array,
    habits: Array,
    tidiness: Array,
    evidence: Array,
) -> None:
    """Brings `root` to the turn, and weighs the holdings by every card on the way.

    Seat 0 is the seat in turn, and `evidence[0]` the seat to its left. `hands` has the cards that
    the other seats have shown, and in seat 0's place the unseen ones. `cards` has suits and bits.
    `tidiness` is how often a hidden seat, in each style, picks the lowest of equal cards.
    """
    table, trial = as_lanes(root), new_table()
    begin(table, leader)
    table[BROKEN], table[NIL_HELPS], table[LEAST_CONTRACT] = rules
    for place in range(4):
        seat = (leader + place) & 3
        table[BIDS + place], table[BAG_TIER + place] = bids[seat], bag_tiers[seat & 1]
        for suit in range(4):
            table[HANDS + 4 * suit + place] = hands[seat, suit]
    for index in range(len(cards)):
        step, played, card = FIRST_CARD + index, cards[index, 0], cards[index, 1]
        seat, own_place = (table[LEADER, 0] + step) & 3, -table[LEADER, 0] & 3
        for suit in range(4):
            had_choice = suit == played or played != table[LED, 0]
            if seat and had_choice and not voids[seat - 1, suit]:
                copy_table(trial, table)
                unseen, own = table[HANDS + 4 * suit + own_place, 0], evidence[seat - 1, suit]
                shown = card * (suit == played)
                _weigh_suit(trial, step, suit, unseen, shown, habits, tidiness[seat - 1], own)
        zero = table[LEADER] & 0
        play(table, step, zero + played, zero + card)
