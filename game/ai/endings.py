"""Prepares the endgame solver for a position: from where it takes over, and what it plays for."""

from functools import cache
from itertools import product

import numpy as np

from game.ai.position import Position
from game.ai.search import rollouts
from game.ai.search.compiler import Array
from game.ai.search.endgame import BEST, ENDINGS, WORST, Solving
from game.ai.search.table import STEPS

# By the cards in hand: the last tricks that are solved.
SOLVED_TRICKS = {2: 2, 3: 3, 4: 4, 5: 5, 6: 4, 7: 4, 8: 4, 9: 3}


def never() -> Solving:
    return Solving(STEPS, np.empty((0, ENDINGS, 2), np.int64), np.empty(0, np.int64))


def solving_for(position: Position, odds: Array) -> Solving:
    left, won = len(position.view.hand), position.view.board.won
    if left not in SOLVED_TRICKS:
        return never()
    start = _ending([won[seat] for seat in position.seats[:3]])
    endings = _ways_to_share(left) + start
    facts = np.empty((len(endings), rollouts.FACTS))
    rollouts.judge_endings(position.table, endings, odds, position.stakes, facts)
    # Endings that are worth the same share a rank, which lets the search stop sooner.
    _, firsts, places = np.unique(position.wins(facts), return_index=True, return_inverse=True)
    ranks = np.empty((SOLVED_TRICKS[left] + 1, ENDINGS, 2), np.int64)
    ranks[0, endings] = (places * ENDINGS + endings[firsts[places]])[:, None]
    for tricks in range(1, len(ranks)):
        so_far = _ways_to_share(left - tricks) + start
        reach = ranks[tricks - 1, so_far[:, None] + _ways_to_share(1)]
        ranks[tricks, so_far, WORST] = reach[..., WORST].min(axis=1)
        ranks[tricks, so_far, BEST] = reach[..., BEST].max(axis=1)
    return Solving(STEPS - 4 * SOLVED_TRICKS[left], ranks, np.zeros(STEPS, np.int64))


def work(solving: Solving, step: int) -> float:
    """What the solver takes for a layout after a move at `step`, in whole rounds played out."""
    cards = STEPS - max(step + 1, solving.from_step)
    return 0.0 if cards < 4 else 0.1 + 5 * 1.5 ** (cards - 16)


def _ending(tricks: list[int] | tuple[int, ...]) -> int:
    return sum(taken << (4 * seat) for seat, taken in enumerate(tricks))


@cache
def _ways_to_share(tricks: int) -> Array:
    ways = product(range(tricks + 1), repeat=3)
    return np.array([_ending(way) for way in ways if sum(way) <= tricks])
