"""Svær's figures for every move of a turn, for the coach. Importing this loads Numba."""

from dataclasses import replace

from game.ai.facts import TurnFacts
from game.ai.search.kernels.compiler import Array
from game.ai.search.outcomes import Appraisal, Outcome
from game.ai.search.race import Race
from game.ai.search.simulation import MOST_BATCHES, Simulation
from game.ai.view import View
from game.rules.moves import BIDS, Move

__all__ = ["Appraisal", "Outcome", "appraise", "survey"]

FIRST_PASS, SECOND_PASS = 24, 400  # batches of layouts
SECOND_PASS_BUDGET = 24_000  # whole rounds a move; only solved layouts cost enough to reach it
CLOSE = 3.0  # standard errors behind the best


def appraise(view: View, must_include: Move | None = None, *, effort: float = 1.0) -> Appraisal:
    """Every legal move's outcome. `must_include` gets the second pass however poor it is.

    The layouts come from `view.seed`, and `choice` is what `decide` gives at the same effort.
    """
    race = Race(view, effort)
    choice, simulation = race.run(), race.simulation
    runs: list[list[Move]] = [[bid] for bid in BIDS]
    if not view.board.bidding:
        now = TurnFacts(view)
        runs = [list(run) for run in now.runs_of_equals(now.legal)]
    # One card stands for its run; the race's own, so that its results are used again.
    tried = {
        move: next((m for m in run if m in race.moves), run[0]) for run in runs for move in run
    }
    affordable = min(SECOND_PASS, SECOND_PASS_BUDGET / simulation.cost(1))
    second_pass = min(max(FIRST_PASS, int(affordable * effort)), MOST_BATCHES)
    batches = dict.fromkeys(tried.values(), FIRST_PASS)
    wanted = {tried[choice], tried[choice if must_include is None else must_include]}
    best = max(batches, key=lambda move: _points(simulation, move, FIRST_PASS).mean())
    for move in batches:
        gap = simulation.contrast(move, best, FIRST_PASS)
        if move in wanted or gap.points + CLOSE * gap.points_error + 1 >= 0:
            batches[move] = second_pass
    close = [move for move in batches if batches[move] == second_pass]
    best = max(close, key=lambda move: _points(simulation, move, second_pass).mean())
    top = simulation.outcome(best, second_pass)
    outcomes = []
    for move, proxy in tried.items():
        gap = simulation.contrast(proxy, best, batches[proxy])
        points, wins = top.points + min(gap.points, 0), top.win_chance + gap.wins
        outcome = replace(gap.own, move=move, points=points, win_chance=min(max(wins, 0.0), 1.0))
        outcomes.append(replace(outcome, error=gap.points_error, win_error=gap.wins_error))
    outcomes.sort(key=lambda outcome: (-outcome.points, outcome.move != choice))
    unusual = (move for move, proxy in tried.items() if not race.is_conventional(proxy))
    return Appraisal(tuple(outcomes), choice, frozenset(unusual))


def survey(view: View, batches: int, *, reads_play: bool = True) -> list[Outcome]:
    """The lowest card of each run of equals, all on the same layouts. Most points first."""
    now, simulation = TurnFacts(view), Simulation(view, reads_play=reads_play)
    cards = [run[0] for run in now.runs_of_equals(now.legal)]
    cards.sort(key=lambda card: -_points(simulation, card, batches).mean())
    gaps = (simulation.contrast(card, cards[0], batches) for card in cards)
    return [replace(gap.own, error=gap.points_error, win_error=gap.wins_error) for gap in gaps]


def _points(simulation: Simulation, move: Move, batches: int) -> Array:
    return simulation.root.points(simulation.results(move, batches))
