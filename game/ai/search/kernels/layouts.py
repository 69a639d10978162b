"""Draws layouts of the unseen cards in proportion to their likelihood, by Metropolis sampling.

A chain trades one card between two hidden seats, or passes three round, which voids can make the
only way to move. A hand is four holdings, as `evidence` numbers them, 16 bits apart. Several
chains take turns and no trade branches, so the processor works on them side by side.
"""

from math import exp
from typing import NamedTuple

import numpy as np

from game.ai.search.kernels.compiler import Array, compiled, inlined
from game.ai.search.kernels.evidence import (
    BEGINNER,
    EXPERT,
    FIELD,
    FIELD_BITS,
    HOLDINGS,
    NIL_ODDS,
    RULED_OUT,
    STEADY,
    SURPRISE_UNIT,
    TRICKS,
)
from game.ai.search.kernels.operations import Pointer, pointer_to
from game.ai.search.kernels.random_numbers import random_bits
from game.ai.search.kernels.table import LANES

CHAINS, SLOTS = 4, 16  # a seat has a slot for each card
EXPERT_SHARE, STEADY_SHARE, BEGINNER_SHARE = 0.55, 0.2, 0.25  # before a seat has done anything
WILD_BID = 0.003  # the likelihood of a bid that the hand gives no ground for
# A seat's rows of `bid_chances`: by its hand's tricks, for a good player and for a beginner, and
# by its odds of nil.
GOOD_BID, BEGINNERS_BID, NIL_OR_NOT, BID_ROWS = range(4)
BID_COLUMNS = 1024

_OTHER_SEAT = 0x102021  # a digit for each of the six ordered pairs of seats
_LIKELIHOODS = np.array([exp(-surprise * SURPRISE_UNIT) for surprise in range(FIELD + 1)])


class Chains(NamedTuple):
    """The chains' state. Everything is by hidden seat, from the left of the seat in turn."""

    evidence: Array
    bid_chances: Array
    sizes: Array
    cards: Array  # [chain, seat, slot]: a card as its bit in a hand
    hands: Array  # [chain, seat]
    weights: Array  # the same
    rng: Array


@inlined
def _field(figures: int, field: int) -> int:
    return figures >> (FIELD_BITS * field) & FIELD


@inlined
def _weight(evidence: Pointer, bid_chances: Pointer, seat: int, hand: int) -> float:
    figures, likelihoods, bids = 0, pointer_to(_LIKELIHOODS), seat * BID_ROWS * BID_COLUMNS
    for suit in range(4):
        figures += evidence[(4 * seat + suit) * HOLDINGS + (hand >> (16 * suit) & HOLDINGS - 1)]
    good = EXPERT_SHARE * likelihoods[_field(figures, EXPERT)]
    good += STEADY_SHARE * likelihoods[_field(figures, STEADY)]
    beginner = BEGINNER_SHARE * likelihoods[_field(figures, BEGINNER)]
    tricks, nil = bids + _field(figures, TRICKS), bids + _field(figures, NIL_ODDS)
    weight = good * bid_chances[tricks + GOOD_BID * BID_COLUMNS]
    weight += beginner * bid_chances[tricks + BEGINNERS_BID * BID_COLUMNS]
    weight = weight * bid_chances[nil + NIL_OR_NOT * BID_COLUMNS] + (good + beginner) * WILD_BID
    possible: float = weight * (figures < RULED_OUT)
    return possible


@inlined
def _trade(chains: Chains, chain: int, three_ways: bool) -> None:
    evidence, bids = pointer_to(chains.evidence), pointer_to(chains.bid_chances)
    sizes, cards = pointer_to(chains.sizes), pointer_to(chains.cards)
    hands, weights = pointer_to(chains.hands), pointer_to(chains.weights)
    bits, first = random_bits(chains.rng), 3 * chain
    order = ((bits & 0xFFF) * 6) >> 12
    a, b = order >> 1, _OTHER_SEAT >> 4 * order & 3
    c = 3 - a - b
    slot_a = (first + a) * SLOTS + ((((bits >> 12) & 0x3FF) * sizes[a]) >> 10)
    slot_b = (first + b) * SLOTS + ((((bits >> 22) & 0x3FF) * sizes[b]) >> 10)
    slot_c = (first + c) * SLOTS + ((((bits >> 32) & 0x3FF) * sizes[c]) >> 10)
    card_a, card_b = cards[slot_a], cards[slot_b]
    to_b = cards[slot_c] if three_ways else card_a
    hand_a, hand_b = hands[first + a] ^ card_a ^ card_b, hands[first + b] ^ card_b ^ to_b
    hand_c = hands[first + c] ^ to_b ^ card_a
    new_a, new_b = _weight(evidence, bids, a, hand_a), _weight(evidence, bids, b, hand_b)
    new_c = _weight(evidence, bids, c, hand_c) if three_ways else weights[first + c]
    bar = (((bits >> 42) & 0x3FFFFF) + 1) * (1 / 0x400000)
    taken = new_a * new_b * new_c > bar * weights[first] * weights[first + 1] * weights[first + 2]
    # In the last trick, a seat may have no card left.
    taken &= (card_a != 0) & (card_b != 0) & (to_b != 0)
    _change(chains, slot_a, (card_a ^ card_b) * taken, new_a, taken)
    _change(chains, slot_b, (card_b ^ to_b) * taken, new_b, taken)
    if three_ways:
        _change(chains, slot_c, (to_b ^ card_a) * taken, new_c, taken)


@inlined
def _change(chains: Chains, slot: int, difference: int, weight: float, taken: bool) -> None:
    pointer_to(chains.cards)[slot] ^= difference
    pointer_to(chains.hands)[slot // SLOTS] ^= difference
    weights = pointer_to(chains.weights)
    weights[slot // SLOTS] = weight * taken + weights[slot // SLOTS] * (not taken)


@compiled
def draw_layouts(chains: Chains, sweeps: int, holding_bits: Array, layouts: Array) -> None:
    """Fills `layouts[batch, seat, suit, lane]`, in a table's bits as `holding_bits` has them.

    A chain makes so many sweeps of four trades from one layout to its next.
    """
    evidence, bids = pointer_to(chains.evidence), pointer_to(chains.bid_chances)
    for chain in range(CHAINS):
        for seat in range(3):
            chains.weights[chain, seat] = _weight(evidence, bids, seat, chains.hands[chain, seat])
    for batch in range(len(layouts)):
        for first in range(0, LANES, CHAINS):
            for _ in range(sweeps):
                for trade in range(3 * CHAINS):
                    _trade(chains, trade % CHAINS, False)
                for chain in range(CHAINS):
                    _trade(chains, chain, True)
            for chain in range(CHAINS):
                for seat in range(3):
                    for suit in range(4):
                        holding = (chains.hands[chain, seat] >> (16 * suit)) & (HOLDINGS - 1)
                        layouts[batch, seat, suit, first + chain] = holding_bits[suit, holding]
