"""Fits the forecasts' networks to the endings that positions led to, by Adam."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np

from game.ai.search.kernels.compiler import Array, compiled, inlined
from game.ai.search.kernels.forecast import (
    CHANCES,
    DRAWS,
    FIRST_UNITS,
    FORECAST_ROWS,
    OUTPUT_LAYER,
    ROW,
    SECOND_LAYER,
    SECOND_UNITS,
    as_network,
    new_units,
    run_network,
)
from game.ai.search.kernels.open_features import OPEN_FEATURES, new_features
from game.ai.search.kernels.operations import square_root, total, trailing_zeros, where
from game.ai.search.kernels.random_numbers import random_below, seeded
from game.ai.search.kernels.vectors import Sheet
from game.ai.search.weights import FORECAST_SCALE, aligned
from game.ai.training.fitting.endings import EXAMPLE, fill_examples

EXAMPLES, SHOWN = 9_000_000, 140_000_000  # for each network
STAGES, BATCH = 100, 2048
RATE, WARM_UP, SHRINK = 0.016, 300, 0.05
UNIT_COST = 0.0003  # keeps most units at zero, which makes the network quick
FEATURE_GRAIN = 4  # the features' rows need fewer bits, and are most of the file
_WEIGHTS, _GRADIENTS, _MOMENTUM, _SQUARES = range(4)

Report = Callable[[float], None]


@inlined
def _back(
    network: Sheet, gradients: Sheet, first: int, units: Sheet, start: int, rows: int, slopes: Sheet
) -> None:
    """Adds a layer's gradients, and fills in the slopes of the units that feed it."""
    after = slopes[start + rows]
    gradients[first + rows * ROW] += after
    for row in range(rows):
        slopes[start + row] = 0
        active = where(units[start + row])
        while active:
            unit, active = trailing_zeros(active), active & (active - 1)
            gradients[first + row * ROW + unit] += after * units[start + row, unit]
            slopes[start + row, unit] = total(network[first + row * ROW + unit] * after)


@inlined
def _step(state: Array, rate: float) -> None:
    weights, gradients = as_network(state[_WEIGHTS]), as_network(state[_GRADIENTS])
    momentum, squares = as_network(state[_MOMENTUM]), as_network(state[_SQUARES])
    for row in range(FORECAST_ROWS):
        pace = rate if row < SECOND_LAYER else rate / 2
        # The tiny terms keep idle rows from fading into numbers that are slow to work with.
        gradient = gradients[row] + 1e-12
        momentum[row] += (gradient - momentum[row]) * 0.1
        squares[row] += (gradient * gradient + 1e-9 - squares[row]) * 0.002
        weights[row] -= (momentum[row] / square_root(squares[row]) + weights[row] * SHRINK) * pace
        gradients[row] = 0


@compiled
def _train(state: Array, examples: Array, rates: Array, rng: Array) -> None:
    """Takes one step of training for each of `rates`, on examples drawn at random."""
    network, gradients = as_network(state[_WEIGHTS]), as_network(state[_GRADIENTS])
    features, units, slopes = new_features(), new_units(), new_units()
    for step in range(len(rates)):
        for _ in range(BATCH):
            example = examples[random_below(rng, len(examples))]
            for feature in range(OPEN_FEATURES):
                features[feature, 0] = example[feature]
            run_network(network, features, 0, units)
            slopes[CHANCES] = units[CHANCES]
            for draw in range(DRAWS):
                slopes[CHANCES, example[OPEN_FEATURES + draw]] -= 1 / DRAWS
            _back(network, gradients, OUTPUT_LAYER, units, SECOND_UNITS, 1, slopes)
            _back(network, gradients, SECOND_LAYER, units, FIRST_UNITS, 2, slopes)
            for half in range(2):
                slope = slopes[FIRST_UNITS + half] + (units[FIRST_UNITS + half] > 0) * UNIT_COST
                for feature in range(OPEN_FEATURES):
                    gradients[2 * example[feature] + half] += slope
        _step(state, rates[step])


def fit_network(examples: Array, shown: int, seed: int, report: Report) -> Array:
    """Fits one network to the examples, and gives its weights rounded as the file has them."""
    state, rng = aligned(np.zeros((4, FORECAST_ROWS, ROW), np.float32)), seeded(seed)
    state[_WEIGHTS] = np.random.default_rng(seed).normal(0, 0.1, (FORECAST_ROWS, ROW))
    steps = np.arange(max(1, shown // BATCH))
    rates = RATE * np.minimum(1, (steps + 1) / WARM_UP) * (1 - steps / len(steps))
    for number, stage in enumerate(np.array_split(rates, STAGES), 1):
        _train(state, examples, stage, rng)
        report(number / STAGES)
    grain = np.where(np.arange(FORECAST_ROWS) < SECOND_LAYER, FEATURE_GRAIN, 1)[:, None]
    used = state[_SQUARES].max(axis=1, keepdims=True) > 1e-8
    rounded: Array = np.rint(state[_WEIGHTS] * FORECAST_SCALE / grain) * grain * used
    return rounded.astype(np.int16)


def _fit_kind(policy: Array, scale: float, seed: int, report: Report, nil: bool) -> Array:
    seed = 2 * seed + nil
    examples, rng = np.empty((max(BATCH, int(EXAMPLES * scale)), EXAMPLE), np.int16), seeded(-seed)
    for number, part in enumerate(np.array_split(examples, STAGES), 1):
        fill_examples(part, nil, policy, rng)
        report(number / STAGES / 2)
    return fit_network(examples, int(SHOWN * scale), seed, lambda done: report((1 + done) / 2))


def fit_forecasts(policy: Array, scale: float, seed: int, report: Report) -> Array:
    """The network for rounds without a nil, and the one for rounds with."""
    with ThreadPoolExecutor(2) as pool:
        return np.stack([*pool.map(partial(_fit_kind, policy, scale, seed, report), (False, True))])
