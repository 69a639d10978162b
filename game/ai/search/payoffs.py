"""Tells the endgame solver what to play for: ranks the ways in which the last tricks may fall."""

from collections.abc import Iterable
from functools import cache
from itertools import product

import numpy as np

from game.ai.search.encoding import EncodedView
from game.ai.search.kernels import rollouts
from game.ai.search.kernels.compiler import Array
from game.ai.search.kernels.solver import BEST, WORST
from game.ai.search.kernels.splits import SPLITS, one_trick_for
from game.ai.search.kernels.table import STEPS

# Each trick more takes about five times as long, so a sixth would leave too few layouts.
SOLVED_TRICKS = 5
UNSOLVED = np.empty((0, SPLITS, 2), np.int64)


def ranks_for(root: EncodedView, odds: Array) -> Array:
    """The solver's `ranks`, or UNSOLVED where it has no part."""
    left, won = len(root.view.hand), root.view.board.won
    if not 1 < left <= SOLVED_TRICKS:
        return UNSOLVED
    start = _split_of(won[seat] for seat in root.seats)
    splits = start + _ways_to_share(left)
    results = np.empty((len(splits), rollouts.RESULTS))
    rollouts.score_splits(root.table, splits, odds, root.stakes, results)
    # Splits that are worth the same share a rank, which lets the search stop sooner.
    _, firsts, places = np.unique(root.wins(results), return_index=True, return_inverse=True)
    ranks = np.empty((left + 1, SPLITS, 2), np.int64)
    ranks[0, splits] = (places * SPLITS + splits[firsts[places]])[:, None]
    for tricks in range(1, left + 1):
        so_far = start + _ways_to_share(left - tricks)
        following = ranks[tricks - 1, so_far[:, None] + _ways_to_share(1)]
        ranks[tricks, so_far, WORST] = following[..., WORST].min(axis=1)
        ranks[tricks, so_far, BEST] = following[..., BEST].max(axis=1)
    return ranks


def solving_cost(step: int) -> float:
    """Of one layout after the move at `step`, in whole rounds played out. Fitted to timings."""
    cards = STEPS - step - 1
    return 0.1 + 5 * 1.5 ** (cards - 16)


def _split_of(tricks_by_seat: Iterable[int]) -> int:
    return sum(taken * one_trick_for(seat) for seat, taken in enumerate(tricks_by_seat))


@cache
def _ways_to_share(tricks: int) -> Array:
    ways = product(range(tricks + 1), repeat=3)
    return np.array([_split_of(way) for way in ways if sum(way) <= tricks])
