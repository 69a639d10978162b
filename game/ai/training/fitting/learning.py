"""Gradient steps for the networks, with the step size of each row set by its recent gradients."""

from typing import NamedTuple

import numpy as np

from game.ai.search.kernels.bid_features import BID_FEATURES, BID_NETWORK, POLICY_ROWS
from game.ai.search.kernels.compiler import Array, inlined, internal
from game.ai.search.kernels.features import BY_SUIT, NETWORK_ROWS, SHARED, SUIT_FEATURES
from game.ai.search.kernels.operations import OUTPUTS, total, truncated
from game.ai.search.kernels.policy import (
    WEIGHT_SCALE,
    WIDTH,
    as_weights,
    head_of,
    row_at,
    suit_units,
    sum_rows,
)
from game.ai.search.kernels.table import FIRST_CARD
from game.ai.search.kernels.vectors import Sheet, Vector
from game.ai.search.weights import aligned

LARGEST_WEIGHT = 24.0  # keeps a sum of rows inside 16 bits
DECAY = 1 - 1 / 20_000
WARM_UP = 100  # a new row starts as if it had seen this many gradients


class Learner(NamedTuple):
    exact: Array  # float weights
    rounded: Array  # the same as the search uses them
    squared_gradients: Array  # by row: the fading sum of squared gradients


def new_learner(seed: int, start: Array | None = None) -> Learner:
    rng = np.random.default_rng(seed)
    exact = aligned(rng.normal(0, 0.1, (POLICY_ROWS, WIDTH)).astype(np.float32))
    heads = np.arange(POLICY_ROWS) % NETWORK_ROWS < 4 * OUTPUTS
    exact[heads] *= 3
    if start is not None:
        exact[...] = start / WEIGHT_SCALE
    rounded = aligned(np.round(exact * WEIGHT_SCALE).astype(np.int16))
    return Learner(exact, rounded, np.zeros(POLICY_ROWS, np.float32))


def average_weights(learners: list[Learner]) -> None:
    """Gives learners that trained apart the mean of their weights."""
    exact = sum((learner.exact for learner in learners[1:]), learners[0].exact) / len(learners)
    rounded = np.rint(exact * WEIGHT_SCALE)
    for learner in learners:
        learner.exact[...], learner.rounded[...] = exact, rounded


def final_weights(learner: Learner) -> Array:
    """The rounded weights, with rows that no position used cleared, so the file packs well."""
    return np.where(learner.squared_gradients[:, None] > 0, learner.rounded, 0).astype(np.int16)


@inlined
def _step(learner: Learner, row: int, gradient: Vector, size: float, rate: float) -> None:
    squared_gradients = learner.squared_gradients[row] * DECAY + size
    learner.squared_gradients[row] = squared_gradients
    exact = as_weights(learner.exact)
    weights = exact[row] + gradient * (rate / np.sqrt(squared_gradients + WARM_UP * size + 1e-9))
    exact[row] = weights = min(max(weights, -LARGEST_WEIGHT), LARGEST_WEIGHT)
    as_weights(learner.rounded)[row] = truncated(weights * WEIGHT_SCALE + (weights > 0) - 0.5)


@inlined
def _step_rows(
    learner: Learner,
    inputs: Sheet,
    first: int,
    count: int,
    lane: int,
    gradient: Vector,
    rate: float,
) -> None:
    size = total(gradient * gradient)
    for feature in range(first, first + count):
        _step(learner, row_at(inputs, feature, lane), gradient, size, rate)


@internal
def learn(
    learner: Learner,
    inputs: Sheet,
    step: int,
    features: int,
    lane: int,
    gradients: Array,
    rate: float,
) -> None:
    """Moves each option's output the way that its entry in `gradients` points."""
    exact, bidding = as_weights(learner.exact), step < FIRST_CARD
    features = BID_FEATURES if bidding else features
    shared = sum_rows(exact, inputs, SHARED, features, lane)
    shared_gradient = shared * 0
    for group in range(4):
        first = OUTPUTS * group
        if not (
            gradients[first] or gradients[first + 1] or gradients[first + 2] or gradients[first + 3]
        ):
            continue
        if bidding:
            units, head = max(shared, 0), BID_NETWORK + first
        else:
            units, head = (
                suit_units(exact, inputs, shared, group, lane),
                head_of(inputs, group, lane),
            )
        gradient, size = shared * 0, total(units * units)
        for output in range(OUTPUTS):
            slope = gradients[first + output]
            if slope:
                gradient += exact[head + output] * slope
                _step(learner, head + output, units * slope, size * slope * slope, rate / 2)
        gradient *= units > 0
        shared_gradient += gradient
        if not bidding:
            own = BY_SUIT + SUIT_FEATURES * group
            _step_rows(learner, inputs, own, SUIT_FEATURES, lane, gradient, rate)
    _step_rows(learner, inputs, SHARED, features, lane, shared_gradient, rate)
