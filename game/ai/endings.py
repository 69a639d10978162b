"""Tells the endgame solver what to play for: ranks the ways in which the last tricks may fall."""

from functools import cache
from itertools import product

import numpy as np

from game.ai.position import Position
from game.ai.search import rollouts
from game.ai.search.compiler import Array
from game.ai.search.endgame import BEST, ENDINGS, WORST
from game.ai.search.table import STEPS

# Each trick more takes about five times as long, so a sixth would leave too few layouts.
SOLVED_TRICKS = 5
UNSOLVED = np.empty((0, ENDINGS, 2), np.int64)


def ranks_for(position: Position, odds: Array) -> Array:
    """The solver's `ranks`, or UNSOLVED where it has no part."""
    left, won = len(position.view.hand), position.view.board.won
    if not 1 < left <= SOLVED_TRICKS:
        return UNSOLVED
    start = _ending(*(won[seat] for seat in position.seats[:3]))
    endings = start + _ways_to_share(left)
    facts = np.empty((len(endings), rollouts.FACTS))
    rollouts.judge_endings(position.table, endings, odds, position.stakes, facts)
    # Endings that are worth the same share a rank, which lets the search stop sooner.
    _, firsts, places = np.unique(position.wins(facts), return_index=True, return_inverse=True)
    ranks = np.empty((left + 1, ENDINGS, 2), np.int64)
    ranks[0, endings] = (places * ENDINGS + endings[firsts[places]])[:, None]
    for tricks in range(1, left + 1):
        so_far = start + _ways_to_share(left - tricks)
        reach = ranks[tricks - 1, so_far[:, None] + _ways_to_share(1)]
        ranks[tricks, so_far, WORST] = reach[..., WORST].min(axis=1)
        ranks[tricks, so_far, BEST] = reach[..., BEST].max(axis=1)
    return ranks


def solving_cost(step: int) -> float:
    """Of one layout after the move at `step`, in whole rounds played out. Fitted to timings."""
    cards = STEPS - step - 1
    return 0.1 + 5 * 1.5 ** (cards - 16)


def _ending(*tricks: int) -> int:
    return sum(taken << (4 * seat) for seat, taken in enumerate(tricks))


@cache
def _ways_to_share(tricks: int) -> Array:
    ways = product(range(tricks + 1), repeat=3)
    return np.array([_ending(*way) for way in ways if sum(way) <= tricks])
