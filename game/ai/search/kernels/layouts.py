"""Draws layouts of the unseen cards in proportion to their likelihood, by Metropolis sampling.

The chain trades one card between two hidden seats, or passes three round, which voids can make
the only way to move. A hand is four holdings, as `evidence` numbers them, 16 bits apart.
"""

from typing import NamedTuple

from game.ai.search.kernels.compiler import Array, compiled, inlined
from game.ai.search.kernels.evidence import HOLDINGS, LIKELIHOOD, NIL_ODDS, TRICKS
from game.ai.search.kernels.random_numbers import random_bits
from game.ai.search.kernels.table import LANES

BID_ERROR = 0.6  # tricks between a hand's worth and its bid, with heavy tails
WILD_BID, WILD_NIL = 0.003, 0.004  # the likelihood of a bid that the hand gives no ground for


class Chain(NamedTuple):
    """Everything is by hidden seat, starting to the left of the seat in turn."""

    evidence: Array
    bids: Array  # -1 until made
    heard: Array  # [seat]: the share of its count in a bid, the tricks added, and a factor on nil
    sizes: Array
    cards: Array  # [seat, slot]: a card as its bit in a hand
    hands: Array
    weights: Array
    rng: Array


@inlined
def _weight(chain: Chain, seat: int, hand: int) -> float:
    weight, tricks = 1.0, 0.0
    nil_odds: float = chain.heard[seat, 2]
    for suit in range(4):
        entry = chain.evidence[seat, suit, (hand >> (16 * suit)) & (HOLDINGS - 1)]
        weight *= entry[LIKELIHOOD]
        tricks += entry[TRICKS]
        nil_odds *= entry[NIL_ODDS]
    bid: int = chain.bids[seat]
    if bid < 0:
        return weight
    if bid == 0:
        return weight * (nil_odds / (1 + nil_odds) + WILD_NIL)
    miss: float = chain.heard[seat, 0] * tricks + chain.heard[seat, 1] - bid
    miss = max(miss, 0.0) if bid == 1 else miss
    surprise = 1 + miss * miss * (1 / (7 * BID_ERROR**2))
    return weight * (1 / (surprise**4 * (1 + min(nil_odds, 6.0))) + WILD_BID)


@inlined
def _trade(chain: Chain, three_ways: bool) -> None:
    bits = random_bits(chain.rng)
    order = ((bits & 0xFFF) * 6) >> 12
    a = order >> 1
    b = (a + 1 + (order & 1)) % 3
    c = 3 - a - b
    slot_a = (((bits >> 12) & 0x3FF) * chain.sizes[a]) >> 10
    slot_b = (((bits >> 22) & 0x3FF) * chain.sizes[b]) >> 10
    slot_c = (((bits >> 32) & 0x3FF) * chain.sizes[c]) >> 10
    card_a, card_b, card_c = chain.cards[a, slot_a], chain.cards[b, slot_b], chain.cards[c, slot_c]
    if not (card_a and card_b and card_c):  # in the last trick, a seat may have no card left
        three_ways = False
        if not (card_a and card_b):
            return
    to_b, to_c = (card_c, card_a) if three_ways else (card_a, card_c)
    hand_a, hand_b = chain.hands[a] ^ card_a ^ card_b, chain.hands[b] ^ card_b ^ to_b
    hand_c = chain.hands[c] ^ card_c ^ to_c
    new_a, new_b = _weight(chain, a, hand_a), _weight(chain, b, hand_b)
    new_c = _weight(chain, c, hand_c) if three_ways else chain.weights[c]
    bar = (((bits >> 42) & 0x3FFFFF) + 1) / 0x400000
    if new_a * new_b * new_c > bar * chain.weights[0] * chain.weights[1] * chain.weights[2]:
        chain.cards[a, slot_a], chain.cards[b, slot_b], chain.cards[c, slot_c] = card_b, to_b, to_c
        chain.hands[a], chain.hands[b], chain.hands[c] = hand_a, hand_b, hand_c
        chain.weights[a], chain.weights[b], chain.weights[c] = new_a, new_b, new_c


@compiled
def draw_layouts(chain: Chain, trades: int, holding_bits: Array, layouts: Array) -> None:
    """Fills `layouts[batch, seat, suit, lane]`, in a table's bits as `holding_bits` has them."""
    for seat in range(3):
        chain.weights[seat] = _weight(chain, seat, chain.hands[seat])
    for batch in range(len(layouts)):
        for lane in range(LANES):
            for trade in range(trades):
                _trade(chain, trade & 3 == 3)
            for seat in range(3):
                for suit in range(4):
                    holding = (chain.hands[seat] >> (16 * suit)) & (HOLDINGS - 1)
                    layouts[batch, seat, suit, lane] = holding_bits[suit, holding]
