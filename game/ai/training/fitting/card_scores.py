"""Fits Mellem's networks, so that its choices lose least by Svær's search."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.ai.facts import TurnFacts
from game.ai.heuristic import card_traits
from game.ai.heuristic.card_scores import SCALE, Network
from game.ai.search.kernels.compiler import Array
from game.ai.training.fitting.judged_turns import judged_turns
from game.ai.view import View
from game.rules.cards import Card

UNITS = 40
PASSES, TURNS_A_STEP = 24, 256
STEP_SIZE, SHRINK = 0.02, 0.035
# The scores are pulled toward the search's points: most for the cards that they would choose, by
# shares this many points soft, and a little for all the others.
SOFTNESS, CALIBRATION = 1.5, 0.02
WORST_LOSS = 120  # points


class Example(NamedTuple):
    """One turn. `counts` and `losses` are by card."""

    aim: str
    names: tuple[str, ...]
    counts: Array
    losses: Array


def example(view: View, points: dict[Card, float]) -> Example:
    facts = TurnFacts(view)
    shared = card_traits.of_turn(facts)
    traits = [shared | card_traits.of_card(facts, card) for card in points]
    counts = np.array([[*each.values()] for each in traits], np.uint8)
    losses = np.minimum(max(points.values()) - np.array([*points.values()], np.float32), WORST_LOSS)
    return Example(card_traits.aim(facts), tuple(traits[0]), counts, losses)


def _examples_of_round(folder: Path, seed: int, number: int) -> list[Example]:
    return [example(*turn) for turn in judged_turns(folder, seed, number)]


def examples(
    folder: Path, rounds: int, seed: int, report: Callable[[float], None]
) -> Iterable[Example]:
    """The examples from so many rounds, judged by the search with the weights in the folder."""
    with ProcessPoolExecutor() as pool:
        played = pool.map(partial(_examples_of_round, folder, seed), range(rounds), chunksize=20)
        for done, found in enumerate(played, 1):
            yield from found
            report(done / rounds)


def fit_networks(turns: Iterable[Example], seed: int) -> dict[str, Network]:
    names, by_aim = {}, defaultdict(list)
    for turn in turns:
        names[turn.aim] = turn.names
        by_aim[turn.aim].append(turn._replace(names=()))  # a copy each would fill the memory
    return {aim: _fit(names[aim], by_aim[aim], seed) for aim in sorted(by_aim)}


def _fit(names: tuple[str, ...], turns: list[Example], seed: int) -> Network:
    """Fits one aim's network to its turns."""
    rng = np.random.default_rng(seed)
    counts = np.concatenate([turn.counts for turn in turns])
    losses = np.concatenate([turn.losses for turn in turns])
    sizes = np.array([len(turn.losses) for turn in turns])
    starts = sizes.cumsum() - sizes
    lowest, highest = counts.min(axis=0).tolist(), counts.max(axis=0).tolist()
    varied = [trait for trait in range(len(names)) if lowest[trait] < highest[trait]]
    # An input says that a count has reached a level, so neighbouring counts learn together.
    # The first input is always on.
    inputs = [(varied[0], 0)] + [(t, n + 1) for t in varied for n in range(lowest[t], highest[t])]
    traits, levels = np.array(inputs).T
    usual = np.array([0] + [(counts[:, t] >= n).mean() for t, n in inputs[1:]], np.float32)
    # The last row is the output's.
    weights = rng.normal(0, 0.15, (len(inputs) + 1, UNITS)).astype(np.float32)
    momentum, squares = np.zeros_like(weights), np.zeros_like(weights)
    steps = PASSES * len(turns) // TURNS_A_STEP + 100
    for step in range(steps):
        drawn = rng.integers(len(turns), size=TURNS_A_STEP)
        offsets = starts[drawn] - (sizes[drawn].cumsum() - sizes[drawn])
        cards = np.repeat(offsets, sizes[drawn]) + np.arange(sizes[drawn].sum())
        reached = (counts[cards][:, traits] >= levels.astype(np.uint8)) - usual
        gradient = _gradient(weights, reached, losses[cards], sizes[drawn])
        momentum += 0.1 * (gradient - momentum)
        squares += max(0.01, 1 / (step + 1)) * (gradient**2 - squares)
        pace = STEP_SIZE * (1 - step / steps)
        weights -= pace * (momentum / np.sqrt(squares + 1e-6) + SHRINK * weights)
    weights[0] -= usual @ weights[:-1]
    whole = (SCALE * weights).round().astype(int)
    rows = {
        names[trait]: [
            whole[:-1][(traits == trait) & (levels <= count)].sum(axis=0).tolist()
            for count in range(highest[trait] + 1)
        ]
        for trait in varied
    }
    return Network(rows=rows, output=whole[-1].tolist())


def _gradient(weights: Array, inputs: Array, losses: Array, sizes: Array) -> Array:
    starts, repeated = sizes.cumsum() - sizes, np.repeat(sizes, sizes).astype(np.float32)

    def by_turn(operation: np.ufunc, numbers: Array) -> Array:
        return np.repeat(operation.reduceat(numbers, starts), sizes)

    units = np.maximum(inputs @ weights[:-1], 0)
    scores = units @ weights[-1]
    shares = np.exp((scores - by_turn(np.maximum, scores)) / SOFTNESS)
    shares /= by_turn(np.add, shares)
    costs = losses + scores
    slopes = shares * (costs - by_turn(np.add, shares * costs)) / SOFTNESS
    slopes += CALIBRATION * (costs - by_turn(np.add, costs) / repeated)
    return np.vstack((inputs.T @ (np.outer(slopes, weights[-1]) * (units > 0)), slopes @ units))
