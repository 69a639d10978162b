"""Tries one move on drawn layouts, and notes how the round and the match then stand."""

from math import exp

from game.ai import match_odds
from game.ai.search.compiler import Array, compiled, inlined, internal
from game.ai.search.endgame import solve, tricks_in
from game.ai.search.evidence import next_subset
from game.ai.search.features import SHARED_FEATURES, new_sight
from game.ai.search.operations import count_bits, pointer_to
from game.ai.search.options import OPTIONS, list_options, make_moves, new_options, score_options
from game.ai.search.policy import as_weights, play_out
from game.ai.search.scoring import pair_result
from game.ai.search.table import (
    COUNTS,
    HANDS,
    LANES,
    LEADER,
    WON,
    as_lanes,
    copy_table,
    live_nil,
    new_table,
    turn_seats,
)
from game.ai.search.vectors import Sheet
from game.rules.scoring import BAG_LIMIT, BAG_PENALTY

# The facts of a batch of rounds, as means. Each pair of them is ours and then theirs.
MADE, POINTS, BAGS, NIL_HELD, OWN_TRICKS, WIN, FACTS = 0, 2, 4, 6, 10, 11, 12
# The solver sees through the cards, and the quick player is crude in the last tricks. A mix of
# the two foretells real play better than either.
SOLVED_SHARE = 0.625

_log_odds = inlined(match_odds.log_odds)


@compiled
def take_seat(root: Array, step: int, spreads: Array) -> None:
    """After `replay`: notes where the unseen cards lie, and gives the seat in turn the rest."""
    table = as_lanes(root)
    for suit in range(4):
        row = HANDS + 4 * suit + (step & 3)
        unseen, subset = table[row, 0], 0
        for holding in range(1 << count_bits(unseen)):
            spreads[suit, holding] = subset
            subset = next_subset(subset, unseen)
        table[row] = ((1 << table[COUNTS + suit, 0]) - 1) ^ unseen


@compiled
def first_thoughts(root: Array, step: int, policy: Array, moves: Array, scores: Array) -> None:
    """The quick player's options at the root, and their scores."""
    sight, options = new_sight(), new_options()
    list_options(as_lanes(root), step, sight, options)
    score_options(as_weights(policy), sight, step, SHARED_FEATURES, 0, scores)
    for option in range(OPTIONS):
        moves[option] = options[option, 0]


@inlined
def settle(to_go: int, bags: int, points: int, new_bags: int) -> tuple[int, int]:
    """A pair's points to go and bags after a round."""
    penalties, carried = divmod(bags + new_bags, BAG_LIMIT)
    return to_go - points - new_bags + BAG_PENALTY * penalties, carried


@inlined
def chance_after(
    odds: Array, stakes: Array, points: int, theirs: int, bags: int, their_bags: int
) -> float:
    """`stakes` holds each pair's points to go, and then each pair's bags."""
    to_go, bags = settle(stakes[0], stakes[2], points, bags)
    their_to_go, their_bags = settle(stakes[1], stakes[3], theirs, their_bags)
    return 1 / (1 + exp(-_log_odds(odds, to_go, their_to_go, bags, their_bags)))  # type: ignore[arg-type]


@inlined
def _score(table: Sheet, ends: Sheet) -> None:
    """Notes the facts of finished rounds, whose places are their seats."""
    for pair in range(2):
        ends[MADE + pair], ends[POINTS + pair], ends[BAGS + pair] = pair_result(table, pair)
    for seat in range(4):
        ends[NIL_HELD + seat] = live_nil(table, seat)
    ends[OWN_TRICKS] = table[WON]


@inlined
def _win_chance(ends: Sheet, lane: int, odds: Array, stakes: Array) -> float:
    points, theirs = ends[POINTS, lane], ends[POINTS + 1, lane]
    return chance_after(odds, stakes, points, theirs, ends[BAGS, lane], ends[BAGS + 1, lane])


@internal
def _add_facts(table: Sheet, share: float, odds: Array, stakes: Array, facts: Array) -> None:
    ends = new_options()
    _score(table, ends)
    for fact in range(WIN):
        whole = 0
        for lane in range(LANES):
            whole += ends[fact, lane]
        facts[fact] += share * whole / LANES
    for lane in range(LANES):
        facts[WIN] += share * _win_chance(ends, lane, odds, stakes) / LANES


@inlined
def _end_as(table: Sheet, lane: int, ending: int) -> None:
    for seat in range(4):
        table[WON + seat, lane] = tricks_in(ending, seat)


@compiled
def judge_endings(root: Array, endings: Array, odds: Array, stakes: Array, facts: Array) -> None:
    """Fills `facts[index]` for each way in which the round's tricks may fall."""
    table, ends = new_table(), new_options()
    copy_table(table, as_lanes(root))
    turn_seats(table, 0 - table[LEADER])
    for index in range(len(endings)):
        _end_as(table, 0, endings[index])
        _score(table, ends)
        for fact in range(WIN):
            facts[index, fact] = ends[fact, 0]
        facts[index, WIN] = _win_chance(ends, 0, odds, stakes)


@compiled
def try_move(
    root: Array,
    step: int,
    option: int,
    card: int,
    layouts: Array,
    policy: Array,
    odds: Array,
    stakes: Array,
    ranks: Array,
    scratch: Array,
    facts: Array,
) -> None:
    """Adds to `facts[batch]` for each batch of layouts. The seat in turn is seat 0.

    Each layout is played out by the quick player, and solved too unless `ranks` is empty.
    """
    table, solved, weights = new_table(), new_table(), as_weights(policy)
    for batch in range(len(layouts)):
        copy_table(table, as_lanes(root))
        hidden, zero = as_lanes(layouts[batch]), table[LEADER] & 0
        for seat in range(3):
            for suit in range(4):
                table[HANDS + 4 * suit + ((step + 1 + seat) & 3)] = hidden[4 * seat + suit]
        make_moves(table, step, zero + option, zero + card)
        share = 1.0
        if len(ranks):
            copy_table(solved, table)
            turn_seats(solved, 0 - solved[LEADER])
            for lane in range(LANES):
                ending = solve(table, step + 1, lane, pointer_to(ranks), pointer_to(scratch))
                _end_as(solved, lane, ending)
            _add_facts(solved, SOLVED_SHARE, odds, stakes, facts[batch])
            share -= SOLVED_SHARE
        play_out(table, step + 1, weights)
        turn_seats(table, 0 - table[LEADER])
        _add_facts(table, share, odds, stakes, facts[batch])
        # The solver's ending has the right score, but not always each seat's own tricks.
        facts[batch, OWN_TRICKS] = 0
        for lane in range(LANES):
            facts[batch, OWN_TRICKS] += table[WON, lane] / LANES
