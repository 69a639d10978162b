"""The fitted files that the search reads."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.ai.heuristic.hand_evaluation import suit_worth
from game.ai.match_odds import odds_table
from game.ai.search.kernels.compiler import Array
from game.ai.weights import FOLDER

HUGE_PAGE = 2 << 20


class Weights(NamedTuple):
    policy: Array  # the rollout player's networks
    habits: Array  # networks of the same shape: how likely a card is, from one suit's holding
    bidding: Array  # [is spades, holding]: the tricks that it adds to a bid, and its odds of nil
    odds: Array


def aligned(array: Array) -> Array:
    """A copy on huge pages where the system has them: the search reads rows all over it."""
    space = np.empty(array.nbytes + 2 * HUGE_PAGE, np.uint8)
    start = -space.ctypes.data % HUGE_PAGE
    copy = space[start : start + array.nbytes].view(array.dtype).reshape(array.shape)
    copy[...] = array
    return copy


def read(name: str, folder: Path = FOLDER) -> Array:
    with np.load(folder / f"{name}.npz") as archive:
        return aligned(archive[name])


def _bidding_table() -> Array:
    worth = [
        [suit_worth(spades, holding) for holding in range(1 << 13)] for spades in (False, True)
    ]
    table = np.array(worth, np.float32)
    table[..., 1] = np.exp(table[..., 1])
    return table


@cache
def in_folder(folder: Path) -> Weights:
    """The networks in the folder, with the shipped tables."""
    networks = read("policy", folder), read("habits", folder)
    return Weights(*networks, _bidding_table(), np.array(odds_table(), np.int16))


def shipped() -> Weights:
    return in_folder(FOLDER)
