"""Fits what a seat's cards give away: how likely each is, from the holding in one suit alone."""

from collections.abc import Callable

import numpy as np

from game.ai.fitting.learning import Student, final_weights, learn, new_student
from game.ai.fitting.self_play import loose_moves, new_rounds
from game.ai.search.chance import seeded
from game.ai.search.compiler import Array, compiled, inlined
from game.ai.search.evidence import liking
from game.ai.search.features import PUBLIC_FEATURES, new_sight
from game.ai.search.operations import OUTPUTS
from game.ai.search.options import OPTIONS, make_moves, new_options, score_options
from game.ai.search.policy import as_weights
from game.ai.search.table import FIRST_CARD, LANES, LAST_TRICK, LED, new_table
from game.ai.search.vectors import Sheet

STAGES = 50
RATE = 0.8


@inlined
def _wish(options: Sheet, lane: int, chosen: int, led: int, scores: Array, wishes: Array) -> None:
    """The gradient of the move's log-likelihood, with each suit taken by itself."""
    for suit in range(4):
        first = OUTPUTS * suit
        whole, matching = 1.0 * (suit != led), 0.0
        for option in range(first, first + OUTPUTS):
            same = chosen // OUTPUTS == suit and options[option, lane] == options[chosen, lane]
            scores[option] = liking(scores[option]) if options[option, lane] else 0
            wishes[option] = scores[option] * same
            whole += scores[option]
            matching += wishes[option]
        for option in range(first, first + OUTPUTS):
            wish = wishes[option] / (matching + 1e-30) - scores[option] / (whole + 1e-30)
            wishes[option] = wish if abs(wish) > 1e-6 else 0


@compiled
def watch(
    student: Student, policy: Array, tables: int, rate: float, notes: Array, luck: Array
) -> None:
    table, sight, options, moves = new_table(), new_sight(), new_options(), new_options()
    scores, wishes = notes[0], notes[1]
    for _ in range(tables):
        new_rounds(table, luck)
        for step in range(LAST_TRICK):
            loose_moves(table, step, as_weights(policy), sight, options, moves, notes, luck)
            for lane in range(LANES if step >= FIRST_CARD else 0):
                score_options(
                    as_weights(student.rounded), sight, step, PUBLIC_FEATURES, lane, scores
                )
                _wish(options, lane, moves[0, lane], table[LED, lane], scores, wishes)
                learn(student, sight, step, PUBLIC_FEATURES, lane, wishes, rate)
            make_moves(table, step, moves[0], moves[1])


def fit_habits(policy: Array, rounds: int, seed: int, report: Callable[[float], None]) -> Array:
    student, luck, notes = new_student(seed), seeded(seed + 1), np.zeros((2, OPTIONS))
    for stage in range(STAGES):
        tables = max(1, rounds // (STAGES * LANES))
        watch(student, policy, tables, RATE * (1 - stage / STAGES), notes, luck)
        report((stage + 1) / STAGES)
    return final_weights(student)
