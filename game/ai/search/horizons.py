"""How far a rollout goes at each turn, what then judges it, and what that costs."""

from functools import cache

import numpy as np

from game.ai.search.kernels.compiler import Array
from game.ai.search.kernels.rollouts import PLAYED, SOLVED, WAYS_TO_END
from game.ai.search.kernels.table import STEPS

# By the cards in the mover's hand: the share of each way to end a rollout. A forecast's errors
# average out only where some tricks are played before it, so the nearer turns mix in other ways.
_EARLY = {5: 1.0}
_SOLVING = {PLAYED: 1 / 3, SOLVED: 2 / 3}  # the solver alone credits every seat with seeing all
_SHARES = {
    7: {5: 0.45, 4: 0.35, PLAYED: 0.2},
    6: {5: 0.4, 4: 0.35, PLAYED: 0.25},
    **dict.fromkeys(range(2, 6), _SOLVING),
    1: {PLAYED: 1.0},
}
# Between two layouts of a chain. A layout that is solved costs more, so it pays to stir it longer.
SWEEPS, SOLVED_SWEEPS = 6, 12
FORECAST_COST, SWEEP_COST = 0.2, 0.08  # whole rounds


def _as_array(shares: dict[int, float]) -> Array:
    return np.array([shares.get(way, 0.0) for way in range(WAYS_TO_END)])


PLAYED_OUT = _as_array({PLAYED: 1.0})


@cache
def shares_at(step: int) -> Array:
    return _as_array(_SHARES.get((STEPS + 3 - step) // 4, _EARLY))


def cost_of(shares: Array, step: int) -> float:
    """The cost of one layout after the move at `step`, in whole rounds. Fitted to timings."""
    ways = [way for way, share in enumerate(shares.tolist()) if share]
    foretold = [left for left in ways if left > SOLVED]
    stop = STEPS - 4 * foretold[0] if ways == foretold else STEPS
    cost = (stop + 2 - step) / STEPS + FORECAST_COST * len(foretold)
    return cost + (SOLVED in ways) * (0.1 + 2 * 1.65 ** (STEPS - step - 17))
