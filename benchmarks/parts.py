"""Measures what each part of Svær is worth: plays it against itself without that part.

python -m benchmarks.parts [PART ...] [--matches 200] [--effort 0.1] [--seed parts]
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache, partial

import numpy as np

from game.ai.players import warm_up
from game.ai.search import horizons
from game.ai.search.kernels.compiler import Array
from game.ai.search.kernels.evidence import EXPERT, STYLES
from game.ai.search.kernels.rollouts import SOLVED
from game.ai.search.race import Race
from game.ai.search.simulation import Simulation
from game.ai.search.weights import Weights, aligned, shipped
from game.ai.training import arena
from game.ai.training.contestants import Player
from game.ai.view import Level, View
from game.rules.moves import Move
from game.rules.scoring import LONG_TARGET
from harness.even_simulation import EvenSimulation

SHORT_PRACTICE = 50_000  # rounds


@cache
def unpractised_weights() -> Weights:
    from game.ai.training.fitting.policy import first_schedule, fit_policy

    policy = fit_policy(first_schedule, None, SHORT_PRACTICE, 1, lambda done: None)
    return shipped()._replace(policy=policy)


@cache
def experts_only() -> Weights:
    return shipped()._replace(habits=aligned(shipped().habits[[EXPERT] * STYLES]))


class WithoutPractice(Race):
    def _new_simulation(self) -> Simulation:
        return Simulation(self.view, unpractised_weights())


class WithoutEvidence(Race):
    def _new_simulation(self) -> Simulation:
        return EvenSimulation(self.view)


class WithoutMatchOdds(Race):
    """Plays for the round's points, with bags priced in."""

    def _worth(self, moves: list[Move], batches: int) -> Array:
        results = np.stack([self.simulation.results(move, batches) for move in moves])
        points = self.simulation.root.points(results)
        lead: Array = points - points.mean(axis=0)
        return lead


class WithoutRace(Race):
    """Spreads the whole budget evenly over the moves."""

    drop_at, prior_layouts = 1e9, 0


class UnsolvedSimulation(Simulation):
    def _shares(self) -> Array:
        shares = super()._shares()
        return horizons.PLAYED_OUT if shares[SOLVED] else shares


class WithoutSolver(Race):
    def _new_simulation(self) -> Simulation:
        return UnsolvedSimulation(self.view)


class UnforetoldSimulation(Simulation):
    def _shares(self) -> Array:
        shares = super()._shares()
        return shares if shares[SOLVED] else horizons.PLAYED_OUT


class WithoutForecasts(Race):
    def _new_simulation(self) -> Simulation:
        return UnforetoldSimulation(self.view)


class WithoutStyles(Race):
    """Reads every seat's cards as an expert's."""

    def _new_simulation(self) -> Simulation:
        return Simulation(self.view, experts_only())


PARTS: dict[str, type[Race]] = {
    "practice": WithoutPractice,
    "evidence": WithoutEvidence,
    "odds": WithoutMatchOdds,
    "race": WithoutRace,
    "solver": WithoutSolver,
    "forecasts": WithoutForecasts,
    "styles": WithoutStyles,
}


@dataclass(frozen=True)
class Searcher(Player):
    race: type[Race] = Race
    effort: float = 1.0

    def move(self, view: View) -> Move:
        return self.race(view, self.effort).run()


def measure(race: type[Race], matches: int, effort: float, seed: str) -> str:
    whole, lacking = (Searcher(Level.HARD, race=each, effort=effort) for each in (Race, race))
    play = partial(arena.play_both_sides, ((whole, whole), (lacking, lacking)), LONG_TARGET)
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(play, (f"{seed}/{number}" for number in range(matches // 2))))
    (share, low, high), (lead, margin) = arena.win_interval(results), arena.lead_a_round(results)
    return f"wins {share:.1%} ({low:.1%} to {high:.1%}), {lead:+.1f} ± {margin:.1f} points a round"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--effort", type=float, default=0.1, help="share of the shipped budget")
    parser.add_argument("--seed", default="parts")
    chosen = parser.parse_args()
    if chosen.matches < 4 or not set(chosen.parts) <= set(PARTS):
        parser.error(f"name at least 4 matches, and parts among {', '.join(PARTS)}")
    warm_up()
    for part in chosen.parts or PARTS:
        result = measure(PARTS[part], chosen.matches, chosen.effort, chosen.seed)
        print(f"Against itself without {part}, Svær {result}", flush=True)


if __name__ == "__main__":
    main()
