"""What the bidding network sees: the seat's own hand and the bids made before its turn."""

from itertools import accumulate

from game.ai.search.kernels.compiler import inlined
from game.ai.search.kernels.features import CARD_NETWORKS, NETWORK_ROWS, SHARED, lowest_card
from game.ai.search.kernels.operations import (
    OUTPUTS,
    count_bits,
    leading_zeros,
    pick,
    trailing_zeros,
)
from game.ai.search.kernels.table import BAG_TIER, BIDS, HANDS, SPADES
from game.ai.search.kernels.vectors import Sheet, Vector

BID_NETWORK = CARD_NETWORKS * NETWORK_ROWS
BID_FEATURES = 12
(
    _SPADE_TOP,
    _SPADE_RANKS,
    _SIDE_TOP,
    _SIDE_LOW,
    _SHAPE,
    _PARTNER,
    _OPPONENTS,
    _TOTAL,
    POLICY_ROWS,
) = accumulate((BID_NETWORK + 4 * OUTPUTS, 256, 392, 384, 512, 160, 81, 81, 64))


@inlined
def _three_lowest(cards: Vector) -> Vector:
    """How high a suit's three lowest cards are, in pairs of ranks: a nil depends on them."""
    pattern = cards & 0
    for _ in range(3):
        pattern = pattern * 8 + pick(cards, (leading_zeros(cards) - 1) >> 1, 0)
        cards ^= lowest_card(cards)
    return pattern


@inlined
def encode_bid(table: Sheet, step: int, inputs: Sheet) -> None:
    hand = HANDS + step
    spades = table[hand + 4 * SPADES]
    trumps = count_bits(spades)
    highest = min(trailing_zeros(spades), 13)
    second = min(trailing_zeros(spades & (spades - 1)) >> 1, 6)
    extra_trumps = max(trumps - 2, 0)
    inputs[SHARED] = _SPADE_TOP + (spades & 31) * 8 + min(trumps, 7)
    inputs[SHARED + 1] = _SPADE_RANKS + (highest * 7 + second) * 4 + min(extra_trumps, 3)
    shortest, longest = trumps | 15, trumps & 0
    for suit in range(SPADES):
        cards = table[hand + 4 * suit]
        length = count_bits(cards)
        shortest, longest = min(shortest, length), max(longest, length)
        top = min(extra_trumps, 2) * 128 + (cards & 15) * 8 + min(length, 7)
        inputs[SHARED + 2 + suit] = _SIDE_TOP + top
        inputs[SHARED + 5 + suit] = _SIDE_LOW + _three_lowest(cards)
    middle = 13 - trumps - shortest - longest
    inputs[SHARED + 8] = _SHAPE + min(trumps, 7) * 20 + min(shortest, 3) * 5 + min(middle, 4)

    left, partner = table[BIDS + ((step + 1) & 3)], table[BIDS + (step ^ 2)]
    right = table[BIDS + ((step + 3) & 3)]
    tiers = table[BAG_TIER + step] * 3 + table[BAG_TIER + (step ^ 1)]
    heard = max(left, 0) + max(partner, 0) + max(right, 0)
    inputs[SHARED + 9] = _PARTNER + (min(partner, 7) + 1) * 9 + tiers
    inputs[SHARED + 10] = _OPPONENTS + (min(left, 7) + 1) * 9 + min(right, 7) + 1
    inputs[SHARED + 11] = _TOTAL + step * 16 + min(heard, 15)
