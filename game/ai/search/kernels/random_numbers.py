"""Seeded random numbers for compiled code. `rng` is an array of one uint64, the state."""

import numpy as np

from game.ai.search.kernels.compiler import Array, inlined
from game.ai.search.kernels.table import HANDS, LANES
from game.ai.search.kernels.vectors import Sheet

_STEP = np.uint64(0x9E3779B97F4A7C15)
_MIX_1, _MIX_2 = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)


def seeded(seed: int) -> Array:
    return np.array([seed % 2**64], np.uint64)


@inlined
def random_bits(rng: Array) -> int:
    """SplitMix64, as a signed integer."""
    rng[0] += _STEP
    bits = (rng[0] ^ (rng[0] >> np.uint64(30))) * _MIX_1
    bits = (bits ^ (bits >> np.uint64(27))) * _MIX_2
    return np.int64(bits ^ (bits >> np.uint64(31)))  # type: ignore[return-value]


@inlined
def random_below(rng: Array, limit: int) -> int:
    return ((random_bits(rng) & 0xFFFFFFFF) * limit) >> 32


@inlined
def random_share(rng: Array) -> float:
    return (random_bits(rng) & 0xFFFFFFFF) / 2.0**32


@inlined
def deal_at_random(table: Sheet, rng: Array) -> None:
    """Deals every lane of a table that has just begun."""
    for lane in range(LANES):
        room = 0x0D0D0D0D  # a byte a place
        for card in range(52):
            slot, ends = random_below(rng, 52 - card), room * 0x010101
            place = (slot >= ends & 255) + (slot >= ends >> 8 & 255) + (slot >= ends >> 16 & 255)
            room -= 1 << (8 * place)
            table[HANDS + 4 * (card // 13) + place, lane] |= 1 << card % 13
