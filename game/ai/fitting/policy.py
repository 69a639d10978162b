"""Fits the quick player by policy iteration.

At each turn of a practice round, every plausible option is played out on the true deal by the
networks themselves. The outputs are moved toward the results, the likeliest options most.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from game.ai.fitting.learning import Student, compare_notes, final_weights, learn, new_student
from game.ai.fitting.self_play import draw, new_rounds, soften
from game.ai.search.chance import random_share, seeded
from game.ai.search.compiler import Array, compiled, inlined, internal
from game.ai.search.features import SHARED_FEATURES, new_sight
from game.ai.search.operations import OUTPUTS, pick
from game.ai.search.options import OPTIONS, list_options, make_moves, new_options, score_options
from game.ai.search.policy import POINT, as_weights, play_out
from game.ai.search.scoring import pair_result
from game.ai.search.table import (
    BAG_PRICES,
    FIRST_CARD,
    LANES,
    LAST_TRICK,
    LEADER,
    THRIFT,
    WON,
    copy_lane,
    new_table,
    turn_seats,
)
from game.ai.search.vectors import Sheet, Vector

STUDENTS, STAGE_TABLES = 4, 80
MARGIN, USUAL_MISS = 0.55, 1.2  # tricks above a good bid: their mean and their variance
FLOOR = 0.003  # the weight that even a poor option keeps, so that it can come back
ALWAYS_TRIED = 0.2  # an option with less weight is tried now and then, and then counts this much

_SCORE, _SHARE, _WEIGHT, _RESULT, _TWIN, _WISH, _MISS, _NOTES = range(8)
_FORESEEN, _UNKNOWN = 2, 9999  # results are pair 0's lead


@inlined
def _worth(table: Sheet, place: int) -> Vector:
    _, points, bags = pair_result(table, place)
    thrift = table[THRIFT + place]
    return points - bags * pick(
        thrift == 2, BAG_PRICES[2], pick(thrift, BAG_PRICES[1], BAG_PRICES[0])
    )


@internal
def _plan(options: Sheet, step: int, lane: int, notes: Array, luck: Array) -> int:
    """Decides which of a lane's distinct moves to try, and how much each option counts."""
    shares, weights, twins = notes[_SHARE], notes[_WEIGHT], notes[_TWIN]
    totals, tried = notes[_WISH], 0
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
            totals[option] = 1 / chance if random_share(luck) < chance else 0
            tried += totals[option] > 0
    for option in range(OPTIONS):
        weights[option] *= totals[int(twins[option])]
    return tried


@internal
def _try_options(
    table: Sheet, step: int, options: Sheet, jobs: Array, count: int, notes: Array, weights: Sheet
) -> None:
    trial, moves = new_table(), new_options()
    for first in range(0, count, LANES):
        for place in range(LANES):
            lane, option = divmod(jobs[min(first + place, count - 1)], OPTIONS)
            copy_lane(trial, place, table, lane)
            moves[0, place], moves[1, place] = option, options[option, lane]
        make_moves(trial, step, moves[0], moves[1])
        play_out(trial, step + 1, weights)
        turn_seats(trial, 0 - trial[LEADER])
        moves[2] = _worth(trial, 0) - _worth(trial, 1)
        for place in range(min(LANES, count - first)):
            lane, option = divmod(jobs[first + place], OPTIONS)
            notes[lane, _RESULT, option] = moves[2, place]
            miss = (trial[WON + (step & 3), place] - option - MARGIN) ** 2 - USUAL_MISS
            notes[lane, _MISS, option] = miss if option else 0


@inlined
def _best(notes: Array) -> int:
    best = 0
    for option in range(OPTIONS):
        best = option if notes[_SHARE, option] > notes[_SHARE, best] else best
    return int(notes[_TWIN, best])


@inlined
def _wish(notes: Array, sign: int, anchor: float) -> None:
    """How far each option's result lies above its output, beside the other options'."""
    weights, wishes = notes[_WEIGHT], notes[_WISH]
    mean = whole = 0.0
    for option in range(OPTIONS):
        result = sign * notes[_RESULT, int(notes[_TWIN, option])]
        result -= anchor * notes[_MISS, option]
        wishes[option] = result - notes[_SCORE, option] / POINT
        mean += weights[option] * wishes[option]
        whole += weights[option]
    for option in range(OPTIONS):
        wishes[option] = weights[option] * (wishes[option] - mean / whole)


@inlined
def _explore(
    options: Sheet, step: int, lane: int, shares: Array, daring: float, luck: Array
) -> int:
    """Some low bids become nil: a nil has to be played well before it is worth bidding."""
    option = draw(shares, luck)
    may_dare = step < FIRST_CARD and option <= 2 and options[0, lane] != 0
    return 0 if may_dare and random_share(luck) < daring else option


@compiled
def practise(
    student: Student,
    tables: int,
    temperature: float,
    rate: float,
    daring: float,
    bid_anchor: float,
    notes: Array,
    jobs: Array,
    luck: Array,
) -> None:
    table, sight, options, moves = new_table(), new_sight(), new_options(), new_options()
    weights, features = as_weights(student.rounded), SHARED_FEATURES
    for _ in range(tables):
        new_rounds(table, luck)
        moves[_FORESEEN] = _UNKNOWN
        for step in range(LAST_TRICK):
            list_options(table, step, sight, options)
            count = learners = 0
            anchor = bid_anchor if step < FIRST_CARD else 0.0
            for lane in range(LANES):
                scores, shares = notes[lane, _SCORE], notes[lane, _SHARE]
                score_options(weights, sight, step, features, lane, scores)
                soften(options, step, lane, scores, temperature, shares)
                moves[0, lane] = option = _explore(options, step, lane, shares, daring, luck)
                moves[1, lane] = options[option, lane]
                for option in range(OPTIONS):
                    notes[lane, _RESULT, option] = _UNKNOWN
                learns = _plan(options, step, lane, notes[lane], luck) > 1
                # The last move's trial has already played the best option out.
                if not anchor:
                    notes[lane, _RESULT, _best(notes[lane])] = moves[_FORESEEN, lane]
                if learns:
                    learners |= 1 << lane
                    for option in range(OPTIONS):
                        unknown = notes[lane, _RESULT, option] == _UNKNOWN
                        jobs[count] = lane * OPTIONS + option
                        count += unknown and notes[lane, _WISH, option] > 0
            _try_options(table, step, options, jobs, count, notes, weights)
            for lane in range(LANES):
                twin = int(notes[lane, _TWIN, moves[0, lane]])
                moves[_FORESEEN, lane] = notes[lane, _RESULT, twin]
                if learners >> lane & 1:
                    _wish(notes[lane], 1 - 2 * ((table[LEADER, lane] + step) & 1), anchor)
                    learn(student, sight, step, features, lane, notes[lane, _WISH], rate)
            make_moves(table, step, moves[0], moves[1])


Lesson = tuple[float, float, float, float]  # temperature, rate, daring and bid anchor


def first_course(done: float) -> Lesson:
    return 5.0 * (2.0 / 5.0) ** done**0.5, 1.9 * (1 - done), 0.5 * (1 - done) ** 40 + 0.02, 0.0


def second_course(done: float) -> Lesson:
    """Also pulls each bid toward the seat's own tricks.

    Only a pair's sum scores, so free self-play drifts to a code: the first bidder exaggerates
    and the second makes up for it. A person beside such a partner would be set again and again.
    """
    return 3.0 * 0.5**done, min(1.0, 12 * done) * (1 - done), 0.02, 5.0 - 3.0 * done


def third_course(done: float) -> Lesson:
    """Long and gentle: the rarer positions take this much practice."""
    return 2.0 * 0.6**done, min(1.0, 30 * done) * (1 - done), 0.02, 3.0


def fit_policy(
    course: Callable[[float], Lesson],
    start: Array | None,
    rounds: int,
    seed: int,
    report: Callable[[float], None],
) -> Array:
    """Students practise side by side and share after each stage, the same on any machine."""
    students = [new_student(seed, start) for _ in range(STUDENTS)]
    desks = [
        (
            np.zeros((LANES, _NOTES, OPTIONS)),
            np.zeros(LANES * OPTIONS + 1, np.int64),
            seeded(seed + 100 * n),
        )
        for n in range(STUDENTS)
    ]
    stages = max(1, rounds // (STUDENTS * STAGE_TABLES * LANES))
    with ThreadPoolExecutor(STUDENTS) as pool:
        for stage in range(stages):
            lesson = (STAGE_TABLES, *course(stage / stages))
            tasks = [
                pool.submit(practise, student, *lesson, *desk)
                for student, desk in zip(students, desks, strict=True)
            ]
            for task in tasks:
                task.result()
            compare_notes(students)
            report((stage + 1) / stages)
    return final_weights(students[0])
