"""Fits Mellem's points for each trait, so that its choices lose least by Svær's search."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from game.ai.facts import TurnFacts
from game.ai.heuristic import card_traits, medium, medium_bidding
from game.ai.search.kernels.compiler import Array
from game.ai.search.simulation import Simulation
from game.ai.search.weights import in_folder
from game.ai.view import View
from game.rules.dealing import deal
from game.rules.moves import Move
from game.rules.playout import play_out
from game.rules.round import RoundState
from game.rules.scoring import LONG_TARGET, Standing

STEPS, STEP_SIZE, SHRINK = 200, 0.12, 1.0
SOFTNESS = 1.0  # points: keeps the values calibrated, and the fit away from a single answer
WORST_LOSS = 60
BATCHES = 4  # of layouts for each card: many rough judgements teach more than a few exact ones
STRAY_SHARE = 0.1

Judged = tuple[View, Array]  # a turn, and the points of each of Mellem's candidates


class Example(NamedTuple):
    """One turn. `traits` and `losses` are by candidate."""

    settings: dict[str, bool]
    traits: list[dict[str, float]]
    losses: Array


def _judge_round(folder: Path, seed: int, number: int) -> list[Judged]:
    rng, judged = Random(f"{seed} {number}"), []

    def choose(state: RoundState) -> Move | None:
        if len(state.board.played) == 48:  # the last trick offers no choice
            return None
        view = View.of(state, Standing(), LONG_TARGET, number)
        if view.board.bidding:
            return medium_bidding.choose_bid(view)
        cards = medium.candidates(TurnFacts(view))
        card = rng.choice(cards)
        if len(cards) == 1:
            return card
        simulation = Simulation(view, in_folder(folder))
        results = np.stack([simulation.results(each, BATCHES) for each in cards])
        points = simulation.root.points(results).mean(axis=1)
        judged.append((view, points))
        return card if rng.random() < STRAY_SHARE else cards[int(points.argmax())]

    play_out(RoundState.restore(deal(f"considerations {seed}", number), number % 4), choose)
    return judged


def judge_rounds(
    folder: Path, rounds: int, seed: int, report: Callable[[float], None]
) -> Iterator[Judged]:
    """Turns of self-play, judged by the search with the weights in the folder."""
    with ProcessPoolExecutor() as pool:
        played = pool.map(partial(_judge_round, folder, seed), range(rounds), chunksize=20)
        for done, judged in enumerate(played, 1):
            yield from judged
            report(done / rounds)


def _example(now: TurnFacts, points: Array) -> Example:
    traits = [card_traits.traits(now, card) for card in medium.candidates(now)]
    losses = np.minimum(points.max() - points, WORST_LOSS)
    return Example(card_traits.settings(now), traits, losses)


def _matrix(rows: Sequence[Mapping[str, float]]) -> Array:
    """A column for each name, in the order of the first row's."""
    return np.array([[row[name] for name in rows[0]] for row in rows], float)


def _fit(examples: list[Example]) -> medium.PointsBySetting:
    """Adam on the expected loss of a choice that follows the points softly."""
    settings = _matrix([example.settings for example in examples for _ in example.traits])
    traits = _matrix([row for example in examples for row in example.traits])
    losses = np.concatenate([example.losses for example in examples])
    sizes = np.array([len(example.losses) for example in examples])
    starts = sizes.cumsum() - sizes
    values, momentum, squared_gradients = np.zeros((3, settings.shape[1], traits.shape[1]))

    def by_turn(operation: np.ufunc, numbers: Array) -> Array:
        return np.repeat(operation.reduceat(numbers, starts), sizes)

    for step in range(STEPS):
        points = np.einsum("ct,ct->c", settings @ values, traits)
        shares = np.exp(points - by_turn(np.maximum, points))
        shares /= by_turn(np.add, shares)
        costs = losses + SOFTNESS * points
        slopes = shares * (costs - by_turn(np.add, shares * costs))
        gradient = (settings.T * slopes) @ traits + SHRINK * len(examples) ** 0.25 * values
        momentum = 0.9 * momentum + 0.1 * gradient
        squared_gradients = 0.95 * squared_gradients + 0.05 * gradient**2
        values -= STEP_SIZE * (1 - step / STEPS) * momentum / np.sqrt(squared_gradients + 1e-9)
    first = examples[0]
    return {
        setting: {trait: worth for trait, worth in zip(first.traits[0], row, strict=True) if worth}
        for setting, row in zip(first.settings, values.round(2).tolist(), strict=True)
    }


def fit_trait_points(turns: Iterable[Judged]) -> dict[str, medium.PointsBySetting]:
    by_aim = defaultdict(list)
    for view, points in turns:
        now = TurnFacts(view)
        by_aim[card_traits.aim(now)].append(_example(now, points))
    return {aim: _fit(by_aim[aim]) for aim in sorted(by_aim)}
