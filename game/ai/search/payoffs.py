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

MOST_SOLVED = 5  # tricks
UNSOLVED = np.empty((0, SPLITS, 2), np.int64)


def split_so_far(root: EncodedView) -> int:
    return _split_of(root.view.board.won[seat] for seat in root.seats)


def results_of(root: EncodedView, odds: Array, splits: Array) -> Array:
    results = np.empty((len(splits), rollouts.RESULTS))
    rollouts.score_splits(root.table, splits, odds, root.payoffs, results)
    return results


def ranks_for(root: EncodedView, odds: Array, most: int = MOST_SOLVED) -> Array:
    """The solver's `ranks`, for so many tricks. It must not be asked to solve more."""
    left, start = len(root.view.hand), split_so_far(root)
    splits = start + ways_to_share(left)
    # Splits that are worth the same share a rank, which lets the search stop sooner.
    worths = root.wins(results_of(root, odds, splits))
    _, firsts, places = np.unique(worths, return_index=True, return_inverse=True)
    ranks = np.empty((min(left, most) + 1, SPLITS, 2), np.int64)
    ranks[0, splits] = (places * SPLITS + splits[firsts[places]])[:, None]
    for tricks in range(1, len(ranks)):
        so_far = start + ways_to_share(left - tricks)
        following = ranks[tricks - 1, so_far[:, None] + ways_to_share(1)]
        ranks[tricks, so_far, WORST] = following[..., WORST].min(axis=1)
        ranks[tricks, so_far, BEST] = following[..., BEST].max(axis=1)
    return ranks


def _split_of(tricks_by_seat: Iterable[int]) -> int:
    return sum(taken * one_trick_for(seat) for seat, taken in enumerate(tricks_by_seat))


@cache
def ways_to_share(tricks: int) -> Array:
    ways = product(range(tricks + 1), repeat=3)
    return np.array([_split_of(way) for way in ways if sum(way) <= tricks])
