"""Fits what a seat's cards give away: how likely each is, from the holding in one suit alone."""

from collections.abc import Callable

import numpy as np

from game.ai.search.kernels.compiler import Array, compiled, inlined
from game.ai.search.kernels.evidence import BEGINNER, EXPERT, STEADY, STYLES, odds_of
from game.ai.search.kernels.features import PUBLIC_FEATURES, new_inputs
from game.ai.search.kernels.operations import OUTPUTS
from game.ai.search.kernels.options import (
    OPTIONS,
    list_options,
    make_moves,
    new_options,
    score_options,
)
from game.ai.search.kernels.policy import as_weights
from game.ai.search.kernels.random_numbers import seeded
from game.ai.search.kernels.table import (
    FIRST_CARD,
    LANES,
    LAST_TRICK,
    LED,
    as_lanes,
    copy_table,
    new_table,
    play,
)
from game.ai.search.kernels.vectors import Sheet
from game.ai.training.fitting.learning import Learner, final_weights, learn, new_learner
from game.ai.training.fitting.recorded_rounds import CARDS, PLAYERS, SUITS, recorded_rounds
from game.ai.training.fitting.self_play import new_rounds, sampled_moves

STAGES = 50
RATE = 0.8
PLAYED_SHARE, PASSES = 1 / 40, 2  # Mellem and Let play fewer rounds, which are watched twice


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


@inlined
def _learn_card(
    learner: Learner,
    table: Sheet,
    step: int,
    inputs: Sheet,
    options: Sheet,
    lane: int,
    chosen: int,
    rate: float,
    scratch: Array,
) -> None:
    scores, gradients = scratch[0], scratch[1]
    score_options(as_weights(learner.rounded), inputs, step, PUBLIC_FEATURES, lane, scores)
    _output_gradients(options, lane, chosen, table[LED, lane], scores, gradients)
    learn(learner, inputs, step, PUBLIC_FEATURES, lane, gradients, rate)


@compiled
def _watch_policy(
    learner: Learner, policy: Array, tables: int, rate: float, scratch: Array, rng: Array
) -> None:
    table, inputs, options, moves = new_table(), new_inputs(), new_options(), new_options()
    for _ in range(tables):
        new_rounds(table, rng)
        for step in range(LAST_TRICK):
            sampled_moves(table, step, as_weights(policy), inputs, options, moves, scratch, rng)
            for lane in range(LANES if step >= FIRST_CARD else 0):
                chosen = moves[0, lane]
                _learn_card(learner, table, step, inputs, options, lane, chosen, rate, scratch)
            make_moves(table, step, moves[0], moves[1])


@compiled
def _watch_rounds(learner: Learner, rounds: Array, style: int, rate: float, scratch: Array) -> None:
    """Learns from the seats of one style, in rounds as `recorded_rounds` gives them."""
    table, inputs, options = new_table(), new_inputs(), new_options()
    for batch in range(len(rounds)):
        record = as_lanes(rounds[batch])
        copy_table(table, record)
        for step in range(FIRST_CARD, LAST_TRICK):
            list_options(table, step, inputs, options)
            suit, card, player = SUITS + step, CARDS + step, PLAYERS + step
            for lane in range(LANES):
                first = OUTPUTS * record[suit, lane]
                for chosen in range(first, first + OUTPUTS * (record[player, lane] == style)):
                    if options[chosen, lane] & record[card, lane]:
                        _learn_card(
                            learner, table, step, inputs, options, lane, chosen, rate, scratch
                        )
                        break
            play(table, step, record[suit], record[card])


def fit_habits(policy: Array, rounds: int, seed: int, report: Callable[[float], None]) -> Array:
    """Fits the habits' networks for each style.

    The expert is a loose rollout player; Mellem and Let are learnt from there on.
    """
    learner, rng, scratch = new_learner(seed), seeded(seed + 1), np.zeros((2, OPTIONS))
    for stage in range(STAGES):
        tables = max(1, rounds // (STAGES * LANES))
        _watch_policy(learner, policy, tables, RATE * (1 - stage / STAGES), scratch, rng)
        report((stage + 1) / STAGES / 2)
    habits = np.stack([final_weights(learner)] * STYLES)
    recorded = recorded_rounds(max(1, int(rounds * PLAYED_SHARE) // LANES), seed)
    for style in (STEADY, BEGINNER):
        learner = new_learner(seed, habits[EXPERT])
        for stage, part in enumerate(np.array_split(np.concatenate([recorded] * PASSES), STAGES)):
            _watch_rounds(learner, part, style, RATE * (1 - stage / STAGES), scratch)
        habits[style] = learner.rounded
    report(1.0)
    return habits
