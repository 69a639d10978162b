"""Fits what a seat's cards give away: how likely each is, from the holding in one suit alone."""

from collections.abc import Callable

import numpy as np

from game.ai.search.kernels.compiler import Array, compiled, inlined
from game.ai.search.kernels.evidence import odds_of
from game.ai.search.kernels.features import PUBLIC_FEATURES, new_inputs
from game.ai.search.kernels.operations import OUTPUTS
from game.ai.search.kernels.options import OPTIONS, make_moves, new_options, score_options
from game.ai.search.kernels.policy import as_weights
from game.ai.search.kernels.random_numbers import seeded
from game.ai.search.kernels.table import FIRST_CARD, LANES, LAST_TRICK, LED, new_table
from game.ai.search.kernels.vectors import Sheet
from game.ai.training.fitting.learning import Learner, final_weights, learn, new_learner
from game.ai.training.fitting.self_play import new_rounds, sampled_moves

STAGES = 50
RATE = 0.8


@inlined
def _output_gradients(
    options: Sheet, lane: int, chosen: int, led: int, scores: Array, gradients: Array
) -> None:
    """The gradient of the move's log-likelihood, with each suit taken by itself."""
    for suit in range(4):
        first = OUTPUTS * suit
        whole, matching = 1.0 * (suit != led), 0.0
        for option in range(first, first + OUTPUTS):
            same = chosen // OUTPUTS == suit and options[option, lane] == options[chosen, lane]
            scores[option] = odds_of(scores[option]) if options[option, lane] else 0
            gradients[option] = scores[option] * same
            whole += scores[option]
            matching += gradients[option]
        for option in range(first, first + OUTPUTS):
            slope = gradients[option] / (matching + 1e-30) - scores[option] / (whole + 1e-30)
            gradients[option] = slope if abs(slope) > 1e-6 else 0


@compiled
def _train(
    learner: Learner, policy: Array, tables: int, rate: float, scratch: Array, rng: Array
) -> None:
    table, inputs, options, moves = new_table(), new_inputs(), new_options(), new_options()
    scores, gradients = scratch[0], scratch[1]
    for _ in range(tables):
        new_rounds(table, rng)
        for step in range(LAST_TRICK):
            sampled_moves(table, step, as_weights(policy), inputs, options, moves, scratch, rng)
            for lane in range(LANES if step >= FIRST_CARD else 0):
                score_options(
                    as_weights(learner.rounded), inputs, step, PUBLIC_FEATURES, lane, scores
                )
                _output_gradients(
                    options, lane, moves[0, lane], table[LED, lane], scores, gradients
                )
                learn(learner, inputs, step, PUBLIC_FEATURES, lane, gradients, rate)
            make_moves(table, step, moves[0], moves[1])


def fit_habits(policy: Array, rounds: int, seed: int, report: Callable[[float], None]) -> Array:
    learner, rng, scratch = new_learner(seed), seeded(seed + 1), np.zeros((2, OPTIONS))
    for stage in range(STAGES):
        tables = max(1, rounds // (STAGES * LANES))
        _train(learner, policy, tables, RATE * (1 - stage / STAGES), scratch, rng)
        report((stage + 1) / STAGES)
    return final_weights(learner)
