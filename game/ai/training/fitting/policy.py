"""Fits the rollout player by policy iteration.

At each turn of a training round, every plausible option is played out on the true deal by the
networks themselves. The outputs are moved toward the results, the likeliest options most.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from game.ai.search.kernels.compiler import Array, compiled, inlined, internal
from game.ai.search.kernels.features import SHARED_FEATURES, new_inputs
from game.ai.search.kernels.operations import OUTPUTS
from game.ai.search.kernels.options import (
    OPTIONS,
    list_options,
    make_moves,
    new_options,
    score_options,
)
from game.ai.search.kernels.policy import POINT, as_weights, play_on
from game.ai.search.kernels.random_numbers import random_share, seeded
from game.ai.search.kernels.table import (
    FIRST_CARD,
    LANES,
    LAST_TRICK,
    LEADER,
    STEPS,
    WON,
    copy_lane,
    new_table,
    rotate_seats,
)
from game.ai.search.kernels.vectors import Sheet
from game.ai.training.fitting.learning import (
    Learner,
    average_weights,
    final_weights,
    learn,
    new_learner,
)
from game.ai.training.fitting.self_play import draw, new_rounds, softmax, worth

LEARNERS, STAGE_TABLES = 4, 80
MARGIN, USUAL_MISS = 0.55, 1.2  # tricks above a good bid: their mean and their variance
FLOOR = 0.003  # the weight that even a poor option keeps, so that it can come back
ALWAYS_TRIED = 0.2  # an option with less weight is tried now and then, and then counts this much

_SCORE, _SHARE, _WEIGHT, _RESULT, _TWIN, _GRADIENT, _MISS, _SCRATCH_ROWS = range(8)
_KNOWN_RESULT, _UNKNOWN = 2, 9999  # results are pair 0's lead


@internal
def _plan(options: Sheet, step: int, lane: int, scratch: Array, rng: Array) -> int:
    """Decides which of a lane's distinct moves to try, and how much each option counts."""
    shares, weights, twins = scratch[_SHARE], scratch[_WEIGHT], scratch[_TWIN]
    totals, tried = scratch[_GRADIENT], 0
    for option in range(OPTIONS):
        twin = option if step < FIRST_CARD else option - option % OUTPUTS
        while options[twin, lane] != options[option, lane]:
            twin += 1
        twins[option], totals[option] = twin, 0
        weights[option] = shares[option] + FLOOR if options[option, lane] else 0
        if step < FIRST_CARD and option == 0 and weights[0]:
            weights[0] += (shares[1] + shares[2]) / 20
        totals[twin] += weights[option]
    for option in range(OPTIONS):
        if totals[option]:
            chance = min(1.0, totals[option] / ALWAYS_TRIED)
            totals[option] = 1 / chance if random_share(rng) < chance else 0
            tried += totals[option] > 0
    for option in range(OPTIONS):
        weights[option] *= totals[int(twins[option])]
    return tried


@internal
def _try_options(
    table: Sheet, step: int, options: Sheet, jobs: Array, count: int, scratch: Array, weights: Sheet
) -> None:
    trial, moves = new_table(), new_options()
    for first in range(0, count, LANES):
        for place in range(LANES):
            lane, option = divmod(jobs[min(first + place, count - 1)], OPTIONS)
            copy_lane(trial, place, table, lane)
            moves[0, place], moves[1, place] = option, options[option, lane]
        make_moves(trial, step, moves[0], moves[1])
        play_on(trial, step + 1, STEPS, weights)
        rotate_seats(trial, 0 - trial[LEADER])
        moves[2] = worth(trial, 0) - worth(trial, 1)
        for place in range(min(LANES, count - first)):
            lane, option = divmod(jobs[first + place], OPTIONS)
            scratch[lane, _RESULT, option] = moves[2, place]
            miss = (trial[WON + (step & 3), place] - option - MARGIN) ** 2 - USUAL_MISS
            scratch[lane, _MISS, option] = miss if option else 0


@inlined
def _best(scratch: Array) -> int:
    best = 0
    for option in range(OPTIONS):
        best = option if scratch[_SHARE, option] > scratch[_SHARE, best] else best
    return int(scratch[_TWIN, best])


@inlined
def _output_gradients(scratch: Array, sign: int, anchor: float) -> None:
    """How far each option's result lies above its output, beside the other options'."""
    weights, gradients = scratch[_WEIGHT], scratch[_GRADIENT]
    mean = whole = 0.0
    for option in range(OPTIONS):
        result = sign * scratch[_RESULT, int(scratch[_TWIN, option])]
        result -= anchor * scratch[_MISS, option]
        gradients[option] = result - scratch[_SCORE, option] / POINT
        mean += weights[option] * gradients[option]
        whole += weights[option]
    for option in range(OPTIONS):
        gradients[option] = weights[option] * (gradients[option] - mean / whole)


@inlined
def _explore(
    options: Sheet, step: int, lane: int, shares: Array, nil_share: float, rng: Array
) -> int:
    """Draws the option to play in a training round."""
    option = draw(shares, rng)
    # Some low bids become nil: a nil has to be played well before it is worth bidding.
    may_bid_nil = step < FIRST_CARD and option <= 2 and options[0, lane] != 0
    return 0 if may_bid_nil and random_share(rng) < nil_share else option


@compiled
def _train(
    learner: Learner,
    tables: int,
    temperature: float,
    rate: float,
    nil_share: float,
    bid_anchor: float,
    scratch: Array,
    jobs: Array,
    rng: Array,
) -> None:
    table, inputs, options, moves = new_table(), new_inputs(), new_options(), new_options()
    weights, features = as_weights(learner.rounded), SHARED_FEATURES
    for _ in range(tables):
        new_rounds(table, rng)
        moves[_KNOWN_RESULT] = _UNKNOWN
        for step in range(LAST_TRICK):
            list_options(table, step, inputs, options)
            count = learning = 0
            anchor = bid_anchor if step < FIRST_CARD else 0.0
            for lane in range(LANES):
                scores, shares = scratch[lane, _SCORE], scratch[lane, _SHARE]
                score_options(weights, inputs, step, features, lane, scores)
                softmax(options, step, lane, scores, temperature, shares)
                moves[0, lane] = option = _explore(options, step, lane, shares, nil_share, rng)
                moves[1, lane] = options[option, lane]
                for option in range(OPTIONS):
                    scratch[lane, _RESULT, option] = _UNKNOWN
                learns = _plan(options, step, lane, scratch[lane], rng) > 1
                # The last move's trial has already played the best option out.
                if not anchor:
                    scratch[lane, _RESULT, _best(scratch[lane])] = moves[_KNOWN_RESULT, lane]
                if learns:
                    learning |= 1 << lane
                    for option in range(OPTIONS):
                        unknown = scratch[lane, _RESULT, option] == _UNKNOWN
                        jobs[count] = lane * OPTIONS + option
                        count += unknown and scratch[lane, _GRADIENT, option] > 0
            _try_options(table, step, options, jobs, count, scratch, weights)
            for lane in range(LANES):
                twin = int(scratch[lane, _TWIN, moves[0, lane]])
                moves[_KNOWN_RESULT, lane] = scratch[lane, _RESULT, twin]
                if learning >> lane & 1:
                    _output_gradients(
                        scratch[lane], 1 - 2 * ((table[LEADER, lane] + step) & 1), anchor
                    )
                    learn(learner, inputs, step, features, lane, scratch[lane, _GRADIENT], rate)
            make_moves(table, step, moves[0], moves[1])


Hyperparameters = tuple[float, float, float, float]  # temperature, rate, nil share and bid anchor


def first_schedule(done: float) -> Hyperparameters:
    return 5.0 * (2.0 / 5.0) ** done**0.5, 1.9 * (1 - done), 0.5 * (1 - done) ** 40 + 0.02, 0.0


def second_schedule(done: float) -> Hyperparameters:
    """The settings for the second run, which also pulls each bid toward the seat's own tricks.

    Only a pair's sum scores, so free self-play drifts to a code: the first bidder exaggerates
    and the second makes up for it. A person beside such a partner would be set again and again.
    """
    return 3.0 * 0.5**done, min(1.0, 12 * done) * (1 - done), 0.02, 5.0 - 3.0 * done


def third_schedule(done: float) -> Hyperparameters:
    """The settings for the last run, long and gentle: rarer positions take this much training."""
    return 2.0 * 0.6**done, min(1.0, 30 * done) * (1 - done), 0.02, 3.0


def fit_policy(
    schedule: Callable[[float], Hyperparameters],
    start: Array | None,
    rounds: int,
    seed: int,
    report: Callable[[float], None],
) -> Array:
    """Fits the rollout player's weights by one schedule, from `start` or afresh."""
    # Learners train side by side and share after each stage, the same on any machine.
    learners = [new_learner(seed, start) for _ in range(LEARNERS)]
    workspaces = [
        (
            np.zeros((LANES, _SCRATCH_ROWS, OPTIONS)),
            np.zeros(LANES * OPTIONS + 1, np.int64),
            seeded(seed + 100 * n),
        )
        for n in range(LEARNERS)
    ]
    stages = max(1, rounds // (LEARNERS * STAGE_TABLES * LANES))
    with ThreadPoolExecutor(LEARNERS) as pool:
        for stage in range(stages):
            arguments = (STAGE_TABLES, *schedule(stage / stages))
            tasks = [
                pool.submit(_train, learner, *arguments, *workspace)
                for learner, workspace in zip(learners, workspaces, strict=True)
            ]
            for task in tasks:
                task.result()
            average_weights(learners)
            report((stage + 1) / stages)
    return final_weights(learners[0])
