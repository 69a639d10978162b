"""Tries one move on drawn layouts, and notes how the round and the match then stand."""

from numba import types

from game.ai.search.kernels.compiler import Array, compiled, inlined, internal
from game.ai.search.kernels.evidence import next_subset
from game.ai.search.kernels.features import SHARED_FEATURES, new_inputs
from game.ai.search.kernels.forecast import (
    DRAWS,
    FEWEST_FORETOLD,
    MOST_FORETOLD,
    draw_endings,
    finish_by,
    new_endings,
)
from game.ai.search.kernels.operations import count_bits, pointer_to
from game.ai.search.kernels.options import (
    OPTIONS,
    list_options,
    make_moves,
    new_options,
    score_options,
)
from game.ai.search.kernels.policy import as_weights, play_on
from game.ai.search.kernels.scoring import Payoffs, chance_after, pair_result
from game.ai.search.kernels.solver import solve
from game.ai.search.kernels.splits import one_trick_for, tricks_in
from game.ai.search.kernels.table import (
    COUNTS,
    HANDS,
    LANES,
    LEADER,
    STEPS,
    WON,
    as_lanes,
    copy_table,
    live_nil,
    new_table,
    rotate_seats,
)
from game.ai.search.kernels.vectors import Sheet, sheet_maker

# The results of a batch of rounds, as means. Each pair of them is ours and then theirs.
MADE, POINTS, BAGS, NIL_HELD, OWN_TRICKS, WIN, RESULTS = 0, 2, 4, 6, 10, 11, 12
# Rows of `shares`: a layout may be played out, or solved, or foretold with so many tricks left.
PLAYED, SOLVED, WAYS_TO_END = 0, 1, MOST_FORETOLD + 1

_SLOTS = 256
_new_memo = sheet_maker(2, _SLOTS, types.float32)
_trick_for, _tricks_in = inlined(one_trick_for), inlined(tricks_in)


@compiled
def separate_unseen(root: Array, step: int, holding_bits: Array) -> None:
    """After `replay`: notes where the unseen cards lie, and gives the seat in turn the rest."""
    table = as_lanes(root)
    for suit in range(4):
        row = HANDS + 4 * suit + (step & 3)
        unseen, subset = table[row, 0], 0
        for holding in range(1 << count_bits(unseen)):
            holding_bits[suit, holding] = subset
            subset = next_subset(subset, unseen)
        table[row] = ((1 << table[COUNTS + suit, 0]) - 1) ^ unseen


@compiled
def prior_scores(root: Array, step: int, policy: Array, moves: Array, scores: Array) -> None:
    """The rollout player's options at the root, and their scores."""
    inputs, options = new_inputs(), new_options()
    list_options(as_lanes(root), step, inputs, options)
    score_options(as_weights(policy), inputs, step, SHARED_FEATURES, 0, scores)
    for option in range(OPTIONS):
        moves[option] = options[option, 0]


@inlined
def _score(table: Sheet, payoffs: Payoffs, ends: Sheet) -> None:
    """Notes the results of finished rounds, whose places are their seats."""
    for pair in range(2):
        columns = pair_result(table, pair, payoffs.pairs, payoffs.blind)
        ends[MADE + pair], ends[POINTS + pair], ends[BAGS + pair] = columns
    for seat in range(4):
        ends[NIL_HELD + seat] = live_nil(table, seat)
    ends[OWN_TRICKS] = table[WON]


@inlined
def _win_chance(ends: Sheet, lane: int, odds: Array, payoffs: Payoffs) -> float:
    points, theirs = ends[POINTS, lane], ends[POINTS + 1, lane]
    return chance_after(odds, payoffs, points, theirs, ends[BAGS, lane], ends[BAGS + 1, lane])


@internal
def _add_results(
    table: Sheet, share: float, odds: Array, payoffs: Payoffs, memo: Sheet, results: Array
) -> None:
    """Adds the mean results of a table's finished rounds to `results`, weighted by `share`."""
    ends = new_options()
    _score(table, payoffs, ends)
    for fact in range(WIN):
        whole = 0
        for lane in range(LANES):
            whole += ends[fact, lane]
        results[fact] += share * whole / LANES
    wins = 0.0
    for lane in range(LANES):
        # Points come in tens, so no two scores share a key.
        key = (ends[POINTS, lane] * 128 + ends[POINTS + 1, lane]) * 26
        key += ends[BAGS, lane] * 14 + ends[BAGS + 1, lane]
        slot = (key * 0x9E3779B1 >> 24) & _SLOTS - 1
        # Few scores come up, and `memo` keeps the chance of the match for each.
        if memo[0, slot] != key:
            memo[0, slot], memo[1, slot] = key, _win_chance(ends, lane, odds, payoffs)
        wins += memo[1, slot]
    results[WIN] += share * wins / LANES


@inlined
def split_in(table: Sheet, lane: int) -> int:
    """A lane's split so far, in a table whose places are its seats."""
    split = 0
    for seat in range(3):
        split += table[WON + seat, lane] * _trick_for(seat)
    return split


@inlined
def set_split(table: Sheet, lane: int, split: int) -> None:
    for seat in range(4):
        table[WON + seat, lane] = _tricks_in(split, seat)


@compiled
def score_splits(root: Array, splits: Array, odds: Array, payoffs: Payoffs, results: Array) -> None:
    """Fills `results[index]` for each way in which the round's tricks may fall."""
    table, ends = new_table(), new_options()
    copy_table(table, as_lanes(root))
    rotate_seats(table, 0 - table[LEADER])
    for index in range(len(splits)):
        set_split(table, 0, splits[index])
        _score(table, payoffs, ends)
        for fact in range(WIN):
            results[index, fact] = ends[fact, 0]
        results[index, WIN] = _win_chance(ends, 0, odds, payoffs)


@inlined
def lay_out(table: Sheet, root: Array, step: int, layouts: Array) -> None:
    """The root, with a batch of layouts in the hidden hands."""
    copy_table(table, as_lanes(root))
    hidden = as_lanes(layouts)
    for seat in range(3):
        for suit in range(4):
            table[HANDS + 4 * suit + ((step + 1 + seat) & 3)] = hidden[4 * seat + suit]


@compiled
def try_move(
    root: Array,
    step: int,
    option: int,
    card: int,
    layouts: Array,
    policy: Array,
    forecasts: Array,
    odds: Array,
    payoffs: Payoffs,
    shares: Array,
    ranks: Array,
    memory: Array,
    results: Array,
) -> None:
    """Adds to `results[batch]` for each batch of layouts. The seat in turn is seat 0.

    The rollout player plays each layout on, and `shares` weighs the ways in which it may end.
    """
    table, start, turned, ended = new_table(), new_table(), new_table(), new_table()
    weights, endings, memo = as_weights(policy), new_endings(), _new_memo()
    memo[0] = 0.5
    for batch in range(len(layouts)):
        lay_out(table, root, step, layouts[batch])
        zero = table[LEADER] & 0
        make_moves(table, step, zero + option, zero + card)
        copy_table(start, table)
        reached = step + 1
        for left in range(MOST_FORETOLD, FEWEST_FORETOLD - 1, -1):
            if shares[left]:
                play_on(table, reached, STEPS - 4 * left, weights)
                reached = STEPS - 4 * left
                draw_endings(table, left, forecasts, turned, endings)
                for draw in range(DRAWS):
                    finish_by(endings[draw], left, turned, ended)
                    _add_results(ended, shares[left] / DRAWS, odds, payoffs, memo, results[batch])
        if not shares[PLAYED] + shares[SOLVED]:
            continue
        play_on(table, reached, STEPS, weights)
        rotate_seats(table, 0 - table[LEADER])
        _add_results(table, shares[PLAYED], odds, payoffs, memo, results[batch])
        if shares[SOLVED]:
            for lane in range(LANES):
                likely = split_in(table, lane)
                split = solve(start, step + 1, lane, likely, pointer_to(ranks), pointer_to(memory))
                set_split(table, lane, split)
            _add_results(table, shares[SOLVED], odds, payoffs, memo, results[batch])
