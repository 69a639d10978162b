"""The fitted files that the search reads."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.ai.heuristic.hand_evaluation import suit_worth
from game.ai.match_odds import odds_table
from game.ai.search.kernels.compiler import Array
from game.ai.search.kernels.evidence import (
    FIELD_BITS,
    LEAST_NIL,
    LEAST_TRICKS,
    MOST_UNITS,
    NIL_ODDS,
    NIL_UNIT,
    TRICK_UNIT,
    TRICKS,
)
from game.ai.weights import FOLDER

HUGE_PAGE = 2 << 20
FORECAST_SCALE = 128  # a weight of 1.0 in the file


class Weights(NamedTuple):
    policy: Array  # the rollout player's networks
    habits: Array  # such networks for each style: how likely a card is, from one suit's holding
    forecasts: Array  # the networks that foretell the last tricks
    bidding: Array  # [is spades, holding]: its tricks and its odds of nil, as `evidence` has them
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
    units = (np.array(worth) - (LEAST_TRICKS, LEAST_NIL)) / (TRICK_UNIT, NIL_UNIT)
    tricks, nil = np.moveaxis(np.rint(units).clip(0, MOST_UNITS).astype(np.int64), -1, 0)
    table: Array = tricks << FIELD_BITS * TRICKS | nil << FIELD_BITS * NIL_ODDS
    return table


@cache
def in_folder(folder: Path) -> Weights:
    """The networks in the folder, with the shipped tables."""
    forecasts = aligned(read("forecasts", folder) / np.float32(FORECAST_SCALE))
    networks = read("policy", folder), read("habits", folder), forecasts
    return Weights(*networks, _bidding_table(), np.array(odds_table(), np.int16))


def shipped() -> Weights:
    return in_folder(FOLDER)
