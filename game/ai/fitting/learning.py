"""Gradient steps for the networks, with the step size of each row set by its recent gradients."""

from typing import NamedTuple

import numpy as np

from game.ai.search.bid_features import BID_FEATURES, BID_NETWORK, POLICY_ROWS
from game.ai.search.compiler import Array, inlined, internal
from game.ai.search.features import BY_SUIT, NETWORK_ROWS, SHARED, SUIT_FEATURES
from game.ai.search.operations import OUTPUTS, total, truncated
from game.ai.search.policy import (
    WEIGHT_SCALE,
    WIDTH,
    as_weights,
    head_of,
    row_at,
    suit_units,
    sum_rows,
)
from game.ai.search.table import FIRST_CARD
from game.ai.search.vectors import Sheet, Vector
from game.ai.search.weights import aligned

LARGEST_WEIGHT = 24.0  # keeps a sum of rows inside 16 bits
MEMORY = 1 - 1 / 20_000
PATIENCE = 100  # a new row starts as if it had seen this many gradients


class Student(NamedTuple):
    exact: Array  # float weights
    rounded: Array  # the same as the search uses them
    energy: Array  # by row: the fading sum of squared gradients


def new_student(seed: int, start: Array | None = None) -> Student:
    luck = np.random.default_rng(seed)
    exact = aligned(luck.normal(0, 0.1, (POLICY_ROWS, WIDTH)).astype(np.float32))
    heads = np.arange(POLICY_ROWS) % NETWORK_ROWS < 4 * OUTPUTS
    exact[heads] *= 3
    if start is not None:
        exact[...] = start / WEIGHT_SCALE
    rounded = aligned(np.round(exact * WEIGHT_SCALE).astype(np.int16))
    return Student(exact, rounded, np.zeros(POLICY_ROWS, np.float32))


def compare_notes(students: list[Student]) -> None:
    """Gives students that practised apart the mean of their weights."""
    exact = sum((student.exact for student in students[1:]), students[0].exact) / len(students)
    rounded = np.rint(exact * WEIGHT_SCALE)
    for student in students:
        student.exact[...], student.rounded[...] = exact, rounded


def final_weights(student: Student) -> Array:
    """Rows that no position used are cleared, so that the file packs well."""
    return np.where(student.energy[:, None] > 0, student.rounded, 0).astype(np.int16)


@inlined
def _step(student: Student, row: int, gradient: Vector, size: float, rate: float) -> None:
    energy = student.energy[row] * MEMORY + size
    student.energy[row] = energy
    exact = as_weights(student.exact)
    weights = exact[row] + gradient * (rate / np.sqrt(energy + PATIENCE * size + 1e-9))
    exact[row] = weights = min(max(weights, -LARGEST_WEIGHT), LARGEST_WEIGHT)
    as_weights(student.rounded)[row] = truncated(weights * WEIGHT_SCALE + (weights > 0) - 0.5)


@inlined
def _step_rows(
    student: Student, sight: Sheet, first: int, count: int, lane: int, gradient: Vector, rate: float
) -> None:
    size = total(gradient * gradient)
    for feature in range(first, first + count):
        _step(student, row_at(sight, feature, lane), gradient, size, rate)


@internal
def learn(
    student: Student, sight: Sheet, step: int, features: int, lane: int, wishes: Array, rate: float
) -> None:
    """Moves each option's output the way that its entry in `wishes` points."""
    exact, bidding = as_weights(student.exact), step < FIRST_CARD
    features = BID_FEATURES if bidding else features
    shared = sum_rows(exact, sight, SHARED, features, lane)
    shared_gradient = shared * 0
    for group in range(4):
        first = OUTPUTS * group
        if not (wishes[first] or wishes[first + 1] or wishes[first + 2] or wishes[first + 3]):
            continue
        if bidding:
            units, head = max(shared, 0), BID_NETWORK + first
        else:
            units, head = suit_units(exact, sight, shared, group, lane), head_of(sight, group, lane)
        gradient, size = shared * 0, total(units * units)
        for output in range(OUTPUTS):
            wish = wishes[first + output]
            if wish:
                gradient += exact[head + output] * wish
                _step(student, head + output, units * wish, size * wish * wish, rate / 2)
        gradient *= units > 0
        shared_gradient += gradient
        if not bidding:
            own = BY_SUIT + SUIT_FEATURES * group
            _step_rows(student, sight, own, SUIT_FEATURES, lane, gradient, rate)
    _step_rows(student, sight, SHARED, features, lane, shared_gradient, rate)
