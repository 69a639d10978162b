"""Positions between two tricks, each with the endings that it led to, for the forecasts to learn.

An example is a position's features, and then DRAWS endings: one is the rollout player's and the
others are the solver's. The solver sees through the cards and the rollout player is crude, and
this mix foretells Svær's real play better than either.
"""

from typing import NamedTuple

import numpy as np

from game.ai.search.kernels import solver
from game.ai.search.kernels.compiler import Array, compiled, inlined, internal
from game.ai.search.kernels.features import LEGAL, encode_turn, new_inputs
from game.ai.search.kernels.forecast import (
    DRAWS,
    FEWEST_FORETOLD,
    MOST_FORETOLD,
    ending_between,
    new_endings,
)
from game.ai.search.kernels.open_features import OPEN_FEATURES, encode_position, new_features
from game.ai.search.kernels.operations import pointer_to
from game.ai.search.kernels.policy import as_weights, choose_options, play_on, play_options
from game.ai.search.kernels.random_numbers import random_bits
from game.ai.search.kernels.rollouts import set_split, split_in
from game.ai.search.kernels.solver import BEST, WORST
from game.ai.search.kernels.splits import SPLITS, one_trick_for, tricks_in
from game.ai.search.kernels.table import (
    BIDS,
    FIRST_CARD,
    LANES,
    LEADER,
    STEPS,
    WON,
    copy_table,
    new_table,
    rotate_seats,
)
from game.ai.search.kernels.vectors import Sheet, sheet_maker
from game.ai.search.payoffs import ways_to_share
from game.ai.training.fitting.self_play import new_rounds, worth

EXAMPLE = OPEN_FEATURES + DRAWS
# Lanes that are tried with another bid or card at each turn: the search tries poor moves too.
ODD_BIDS, STRAY_CARDS = 3, 2

_trick_for, _tricks_in = inlined(one_trick_for), inlined(tricks_in)
_new_worths = sheet_maker(len(ways_to_share(MOST_FORETOLD)), LANES)


class _Workspace(NamedTuple):
    ways: Array  # the ways to share the last tricks, those with fewest for seats 0 to 2 first
    ranks: Array
    memory: Array


@internal
def _play_loosely(table: Sheet, first: int, last: int, policy: Sheet, rng: Array) -> None:
    inputs, options = new_inputs(), new_endings()
    for step in range(first, FIRST_CARD):
        play_on(table, step, step + 1, policy)
        for _ in range(ODD_BIDS):
            bits = random_bits(rng)
            bid = table[BIDS + step, bits & 15]
            table[BIDS + step, bits & 15] = bid and bid + (bits >> 4 & 2) - 1
    for step in range(max(first, FIRST_CARD), last):
        encode_turn(table, step, inputs)
        options[0] = choose_options(policy, inputs)
        for _ in range(STRAY_CARDS):
            bits = random_bits(rng)
            if inputs[LEGAL + (bits >> 6 & 3), bits & 15]:
                options[0, bits & 15] = bits >> 4 & 15
        play_options(table, step, inputs, options[0])


def _tricks_shared(way: int) -> int:
    """The tricks that seats 0 to 2 take between them."""
    return (way & 15) + (way >> 4 & 15) + (way >> 8)


_shared_out = inlined(_tricks_shared)


@internal
def _rank_by_worth(worths: Sheet, lane: int, start: int, left: int, space: _Workspace) -> None:
    """Fills the solver's `ranks` for one lane.

    As `payoffs.ranks_for`, but for points, and quickly enough to do it for every lane.
    """
    ways, ranks = space.ways, space.ranks
    space.memory[solver.EDITION] += 1
    for tricks in range(left + 1):
        for index in range(len(ways)):
            if _shared_out(ways[index]) > left - tricks:
                break
            split, same = start + ways[index], 0
            while not tricks and worths[same, lane] != worths[index, lane]:
                same += 1
            worst = best = (worths[same, lane] + 2000) * SPLITS + start + ways[same]
            for seat in range(4 if tricks else 0):
                after = ranks[tricks - 1, split + _trick_for(seat)]
                worst = min(worst, after[WORST]) if seat else after[WORST]
                best = max(best, after[BEST]) if seat else after[BEST]
            ranks[tricks, split, WORST], ranks[tricks, split, BEST] = worst, best


@internal
def _solve_lanes(table: Sheet, left: int, nil: bool, finished: Sheet, space: _Workspace) -> None:
    """Changes `finished`, by seat, to what best play leads to, in the lanes of one kind."""
    seats, trial, worths = new_table(), new_table(), _new_worths()
    copy_table(seats, table)
    rotate_seats(seats, 0 - seats[LEADER])
    copy_table(trial, seats)
    for index in range(len(space.ways)):
        way = space.ways[index]
        for seat in range(3):
            trial[WON + seat] = seats[WON + seat] + _tricks_in(way, seat)
        trial[WON + 3] = seats[WON + 3] + (left - _shared_out(way))
        worths[index] = worth(trial, 0) - worth(trial, 1)
    ranks, memory = pointer_to(space.ranks), pointer_to(space.memory)
    for lane in range(LANES):
        bids = table[BIDS, lane] * table[BIDS + 1, lane]
        if (bids * table[BIDS + 2, lane] * table[BIDS + 3, lane] == 0) == nil:
            _rank_by_worth(worths, lane, split_in(seats, lane), left, space)
            likely = split_in(finished, lane)
            split = solver.solve(table, STEPS - 4 * left, lane, likely, ranks, memory)
            set_split(finished, lane, split)


@internal
def _note(
    turned: Sheet, features: Sheet, endings: Sheet, nil: bool, examples: Array, count: int
) -> int:
    for lane in range(LANES):
        if (turned[BIDS, lane] == 0) == nil and count < len(examples):
            for feature in range(OPEN_FEATURES):
                examples[count, feature] = features[feature, lane]
            for draw in range(DRAWS):
                examples[count, OPEN_FEATURES + draw] = endings[draw, lane]
            count += 1
    return count


@compiled
def _fill(examples: Array, nil: bool, policy: Array, space: _Workspace, rng: Array) -> None:
    table, turned, finished = new_table(), new_table(), new_table()
    features, endings, count = new_features(), new_endings(), 0
    while count < len(examples):
        new_rounds(table, rng)
        step = 0
        for left in range(MOST_FORETOLD, FEWEST_FORETOLD - 1, -1):
            _play_loosely(table, step, STEPS - 4 * left, as_weights(policy), rng)
            step = STEPS - 4 * left
            encode_position(table, left, turned, features)
            copy_table(finished, table)
            play_on(finished, step, STEPS, as_weights(policy))
            ending_between(turned, finished, endings, 0)
            rotate_seats(finished, 0 - finished[LEADER])
            _solve_lanes(table, left, nil, finished, space)
            for draw in range(1, DRAWS):
                ending_between(turned, finished, endings, draw)
            count = _note(turned, features, endings, nil, examples, count)


def fill_examples(examples: Array, nil: bool, policy: Array, rng: Array) -> None:
    ways = np.array(sorted(ways_to_share(MOST_FORETOLD), key=_tricks_shared))
    ranks = np.zeros((MOST_FORETOLD + 1, SPLITS, 2), np.int64)
    space = _Workspace(ways, ranks, np.zeros(solver.MEMORY, np.int64))
    _fill(examples, nil, policy, space, rng)
