"""Fits Mellem's points for each trait, so that its choices lose least by Svær's search."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from game.ai import considerations, medium, medium_bidding
from game.ai.search.compiler import Array
from game.ai.search.weights import in_folder
from game.ai.situation import Situation
from game.ai.trials import Trials
from game.ai.view import View
from game.rules.dealing import deal
from game.rules.round import RoundState
from game.rules.scoring import LONG_TARGET, Standing

STEPS, STEP_SIZE, SHRINK = 200, 0.12, 1.0
SOFTNESS = 1.0  # points: keeps the values calibrated, and the fit away from a single answer
WORST_LOSS = 60
BATCHES = 4  # of layouts for each card: many rough judgements teach more than a few exact ones
STRAY_SHARE = 0.1

Judged = tuple[View, Array]  # a turn, and the points of each of Mellem's candidates
Values = dict[str, dict[str, list[float]]]


class Example(NamedTuple):
    """A row for each candidate."""

    settings: Array
    traits: Array
    losses: Array


def _judge_round(folder: Path, seed: int, number: int) -> list[Judged]:
    luck, judged = Random(f"{seed} {number}"), []
    state = RoundState.restore(deal(f"considerations {seed}", number), number % 4)
    while len(state.board.played) < 48:
        view = View.of(state, Standing(), LONG_TARGET, number)
        if view.board.bidding:
            state = state.after(medium_bidding.choose_bid(view))
            continue
        cards = medium.candidates(Situation(view))
        card = luck.choice(cards)
        if len(cards) > 1:
            trials = Trials(view, in_folder(folder))
            facts = np.stack([trials.facts(each, BATCHES) for each in cards])
            points = trials.position.points(facts).mean(axis=1)
            judged.append((view, points))
            card = card if luck.random() < STRAY_SHARE else cards[points.argmax()]
        state = state.after(card)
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


def _example(now: Situation, points: Array) -> Example:
    traits = [considerations.traits(now, card) for card in medium.candidates(now)]
    settings = np.array([considerations.settings(now)] * len(traits), float)
    return Example(settings, np.array(traits, float), np.minimum(points.max() - points, WORST_LOSS))


def _fit(examples: list[Example]) -> Array:
    """Adam on the expected loss of a choice that follows the points softly."""
    settings, traits, losses = (np.concatenate(part) for part in zip(*examples, strict=True))
    sizes = np.array([len(example.losses) for example in examples])
    starts = sizes.cumsum() - sizes
    values, pace, energy = np.zeros((3, settings.shape[1], traits.shape[1]))

    def by_turn(operation: np.ufunc, numbers: Array) -> Array:
        return np.repeat(operation.reduceat(numbers, starts), sizes)

    for step in range(STEPS):
        points = np.einsum("ct,ct->c", settings @ values, traits)
        shares = np.exp(points - by_turn(np.maximum, points))
        shares /= by_turn(np.add, shares)
        costs = losses + SOFTNESS * points
        slopes = shares * (costs - by_turn(np.add, shares * costs))
        gradient = (settings.T * slopes) @ traits + SHRINK * len(examples) ** 0.25 * values
        pace, energy = 0.9 * pace + 0.1 * gradient, 0.95 * energy + 0.05 * gradient**2
        values -= STEP_SIZE * (1 - step / STEPS) * pace / np.sqrt(energy + 1e-9)
    fitted: Array = values.round(2) + 0.0
    return fitted


def fit_considerations(turns: Iterable[Judged]) -> Values:
    by_aim = defaultdict(list)
    for view, points in turns:
        now = Situation(view)
        by_aim[considerations.aim(now)].append(_example(now, points))
    return {
        aim: dict(zip(considerations.SETTINGS, _fit(by_aim[aim]).tolist(), strict=True))
        for aim in sorted(by_aim)
    }
