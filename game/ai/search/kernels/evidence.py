"""What the bids and cards so far say about each holding that a hidden seat might have.

A suit's unseen cards are numbered from the highest, and a holding is a subset of them. Taking the
suits one at a time makes a whole layout's likelihood a product of a few looked-up numbers.
"""

from math import sqrt

from game.ai.search.kernels.compiler import Array, compiled, inlined, internal
from game.ai.search.kernels.features import (
    LEGAL,
    PUBLIC_FEATURES,
    SHARED,
    WINNERS,
    encode_turn,
    new_inputs,
)
from game.ai.search.kernels.operations import OUTPUTS, count_bits, read_out
from game.ai.search.kernels.options import equals_of, list_cards, new_options
from game.ai.search.kernels.policy import POINT, as_weights, head_of, suit_units, sum_rows
from game.ai.search.kernels.table import (
    BAG_TIER,
    BIDS,
    FIRST_CARD,
    HANDS,
    LANES,
    LEADER,
    LED,
    SPADES,
    as_lanes,
    begin,
    copy_table,
    new_table,
    play,
)
from game.ai.search.kernels.vectors import Sheet

HOLDINGS = 1 << 13
LIKELIHOOD, TRICKS, NIL_ODDS = range(3)  # the last axis of `evidence`
# The share of cards that may be anything: the person at the table is not our network.
RANDOM_CARD_SHARE = 0.12


@inlined
def next_subset(subset: int, cards: int) -> int:
    return (subset - cards) & cards


@inlined
def odds_of(score: int) -> float:
    """About exp(score in points), the odds of an option against playing another suit."""
    odds = 1 + min(max(score / POINT, -12.0), 12.0) / 256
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
                entry, dealt = evidence[seat, suit, holding], subset | shown[seat, suit]
                entry[LIKELIHOOD] = holding == 0 or not voids[seat, suit]
                entry[TRICKS], entry[NIL_ODDS] = worth[dealt, 0], worth[dealt, 1]
                subset = next_subset(subset, unseen[suit])


@internal
def _weigh_suit(
    trial: Sheet, step: int, suit: int, unseen: int, card: int, habits: Sheet, evidence: Array
) -> None:
    """Weighs a suit's holdings by the card played from it, or by none being (`card` is 0)."""
    inputs, options, played = new_inputs(), new_options(), new_options()
    row, holdings = HANDS + 4 * suit + (step & 3), 1 << count_bits(unseen)
    shown, subset = trial[row, 0], 0
    for first in range(0, holdings, LANES):
        for lane in range(LANES):
            trial[row, lane] = shown | subset
            subset = next_subset(subset, unseen)
        encode_turn(trial, step, inputs)
        if card:
            list_cards(inputs, suit, options)
            cards = inputs[LEGAL + suit]
            played[0] = equals_of(cards & card, cards, inputs[WINNERS + suit])
        shared = sum_rows(habits, inputs, SHARED, PUBLIC_FEATURES, 0)
        for lane in range(min(LANES, holdings - first)):
            length = count_bits(inputs[LEGAL + suit, lane])
            if not length:
                continue
            units = suit_units(habits, inputs, shared, suit, lane)
            elsewhere = 1.0 * (suit != trial[LED, 0])
            whole, matching = elsewhere, 0.0
            for option, score in enumerate(read_out(units, habits, head_of(inputs, suit, lane))):
                odds = odds_of(score)
                whole += odds
                matching += odds * (options[OUTPUTS * suit + option, lane] == played[0, lane])
            # The suits are not really independent, so each one's evidence is toned down by roots.
            if card:
                chance = matching / (whole * count_bits(played[0, lane]))
                chance = (1 - RANDOM_CARD_SHARE) * chance + RANDOM_CARD_SHARE / (
                    length + 4 * elsewhere
                )
                evidence[first + lane, LIKELIHOOD] *= sqrt(chance * sqrt(chance))
            else:
                evidence[first + lane, LIKELIHOOD] *= sqrt(
                    (1 - RANDOM_CARD_SHARE) / whole + RANDOM_CARD_SHARE
                )
    trial[row] = shown


@compiled
def replay(
    root: Array,
    leader: int,
    bids: Array,
    bag_tiers: Array,
    hands: Array,
    cards: Array,
    voids: Array,
    habits: Array,
    evidence: Array,
) -> None:
    """Brings `root` to the turn, and weighs the holdings by every card on the way.

    Seat 0 is the seat in turn, and `evidence[0]` the seat to its left. `hands` has the cards that
    the other seats have shown, and in seat 0's place the unseen ones. `cards` has suits and bits.
    """
    table, trial = as_lanes(root), new_table()
    begin(table, leader)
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
                _weigh_suit(
                    trial, step, suit, unseen, card * (suit == played), as_weights(habits), own
                )
        zero = table[LEADER] & 0
        play(table, step, zero + played, zero + card)
