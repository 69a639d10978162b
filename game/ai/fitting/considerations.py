"""Fits Mellem's points for each trait, so that its choices lose least by the quick player's eye."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from random import Random

import numpy as np

from game.ai import considerations, medium
from game.ai.position import Position
from game.ai.search.compiler import Array
from game.ai.situation import Situation
from game.ai.view import View
from game.rules.dealing import deal
from game.rules.moves import BIDS, Move
from game.rules.round import RoundState
from game.rules.scoring import LONG_TARGET, Standing

STEPS, STEP_SIZE, SHRINK = 200, 0.12, 0.25
SOFTNESS = 0.5  # points: keeps the values calibrated, and the fit away from a single answer
WORST_LOSS = 25
STRAY_SHARE = 0.1

Example = tuple[Array, Array]  # for each candidate: its traits in each setting, and its loss


def _examples(policy: Array, rounds: int, seed: int) -> Iterator[tuple[str, Example]]:
    luck = Random(seed)
    for number in range(rounds):
        state = RoundState.restore(deal(f"considerations {seed}", number), number % 4)
        while len(state.board.played) < 48:
            view = View.of(state, Standing(), LONG_TARGET, 0)
            now = None if view.board.bidding else Situation(view)
            moves: list[Move] = [*(medium.candidates(now) if now else BIDS)]
            move = moves[0]
            if len(moves) > 1:
                points = Position(view).first_thoughts(policy, moves)
                stray = now and luck.random() < STRAY_SHARE
                move = luck.choice(moves) if stray else moves[points.argmax()]
            if now and len(moves) > 1:
                traits = [considerations.traits(now, card) for card in medium.candidates(now)]
                crossed = np.kron(considerations.settings(now), np.array(traits, np.float32))
                losses = np.minimum(points.max() - points, WORST_LOSS)
                yield considerations.aim(now), (crossed, losses)
            state = state.after(move)


def _fit(examples: list[Example]) -> Array:
    """Adam on the expected loss of a choice that follows the points softly."""
    traits, losses = (np.concatenate(part) for part in zip(*examples, strict=True))
    sizes = np.array([len(example[1]) for example in examples])
    starts = sizes.cumsum() - sizes
    values, pace, energy = np.zeros((3, traits.shape[1]))

    def by_turn(operation: np.ufunc, numbers: Array) -> Array:
        return np.repeat(operation.reduceat(numbers, starts), sizes)

    for step in range(STEPS):
        points = traits @ values.astype(np.float32)
        shares = np.exp(points - by_turn(np.maximum, points))
        shares /= by_turn(np.add, shares)
        costs = losses + SOFTNESS * points
        slopes = shares * (costs - by_turn(np.add, shares * costs))
        gradient = slopes.astype(np.float32) @ traits + SHRINK * len(examples) ** 0.25 * values
        pace, energy = 0.9 * pace + 0.1 * gradient, 0.95 * energy + 0.05 * gradient**2
        values -= STEP_SIZE * (1 - step / STEPS) * pace / np.sqrt(energy + 1e-9)
    return values


def fit_considerations(
    policy: Array, rounds: int, seed: int, report: Callable[[float], None]
) -> dict[str, dict[str, list[float]]]:
    by_aim = defaultdict(list)
    for aim, example in _examples(policy, rounds, seed):
        by_aim[aim].append(example)
    values = {}
    for aim in sorted(by_aim):
        rows = _fit(by_aim[aim]).round(2).reshape(len(considerations.SETTINGS), -1) + 0.0
        values[aim] = dict(zip(considerations.SETTINGS, rows.tolist(), strict=True))
        report(len(values) / len(by_aim))
    return values
