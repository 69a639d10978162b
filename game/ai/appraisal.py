"""Svær's figures for every move of a turn, for the coach. Importing this loads Numba."""

from dataclasses import replace

from game.ai.hard import Race
from game.ai.outcomes import Appraisal
from game.ai.search.compiler import Array
from game.ai.situation import Situation
from game.ai.trials import MOST_BATCHES, Trials
from game.ai.view import View
from game.rules.moves import BIDS, Move

GLANCE, CLOSE_LOOK = 24, 400  # batches of layouts
CLOSE_LOOK_BUDGET = 24_000  # whole rounds a move; only solved layouts cost enough to reach it
CLOSE = 3.0  # standard errors behind the best


def appraise(view: View, must_include: Move | None = None, *, effort: float = 1.0) -> Appraisal:
    """Every legal move's outcome. `must_include` gets a close look however poor it is.

    The layouts come from `view.seed`, and `choice` is what `decide` gives at the same effort.
    """
    race = Race(view, effort)
    choice, trials = race.run(), race.trials
    runs: list[list[Move]] = [[bid] for bid in BIDS]
    if not view.board.bidding:
        now = Situation(view)
        runs = [list(run) for run in now.runs_of_equals(now.legal)]
    # One card stands for its run; the race's own, so that its results are used again.
    tried = {
        move: next((m for m in run if m in race.moves), run[0]) for run in runs for move in run
    }
    affordable = min(CLOSE_LOOK, CLOSE_LOOK_BUDGET / trials.cost(1))
    close_look = min(max(GLANCE, int(affordable * effort)), MOST_BATCHES)
    batches = dict.fromkeys(tried.values(), GLANCE)
    wanted = {tried[choice], tried[choice if must_include is None else must_include]}
    best = max(batches, key=lambda move: _points(trials, move, GLANCE).mean())
    for move in batches:
        gap, error = _gap(trials, move, best, GLANCE)
        if move in wanted or gap + CLOSE * error + 1 >= 0:
            batches[move] = close_look
    close = [move for move in batches if batches[move] == close_look]
    best = max(close, key=lambda move: _points(trials, move, close_look).mean())
    top = float(_points(trials, best, close_look).mean())
    outcomes = []
    for move, stand_in in tried.items():
        gap, error = _gap(trials, stand_in, best, batches[stand_in])
        outcome = trials.outcome(stand_in, batches[stand_in])
        outcomes.append(replace(outcome, move=move, points=top + min(gap, 0), error=error))
    outcomes.sort(key=lambda outcome: (-outcome.points, outcome.move != choice))
    return Appraisal(tuple(outcomes), choice)


def _points(trials: Trials, move: Move, batches: int) -> Array:
    return trials.position.points(trials.facts(move, batches))


def _gap(trials: Trials, move: Move, best: Move, batches: int) -> tuple[float, float]:
    """A move's points minus the best move's on the same layouts, and the standard error."""
    gaps = _points(trials, move, batches) - _points(trials, best, batches)
    return float(gaps.mean()), float(gaps.std(ddof=1) / batches**0.5)
