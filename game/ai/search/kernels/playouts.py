"""Plays a move on to the last trick, and writes every card down, so that causes can be counted."""

from game.ai.search.kernels.compiler import Array, compiled, inlined, internal
from game.ai.search.kernels.features import LEGAL, WINNERS, card_for, encode_turn, new_inputs
from game.ai.search.kernels.operations import Pointer, pointer_to, trailing_zeros, where
from game.ai.search.kernels.options import equals_of, make_moves
from game.ai.search.kernels.policy import as_weights, choose_options, play_on
from game.ai.search.kernels.rollouts import lay_out, split_in
from game.ai.search.kernels.solver import solve
from game.ai.search.kernels.table import (
    BIDS,
    FIRST_CARD,
    LANES,
    LAST_TRICK,
    LEADER,
    STEPS,
    copy_table,
    new_table,
    of_suit,
    play,
    rotate_seats,
)
from game.ai.search.kernels.vectors import Sheet, sheet_maker

# The solver guides 11 lanes of 16, which is about its share in the search's values.
GUIDED = 0xFFE0

# The rows of a turn: each lane's card, the split that best play leads to, and the cards not tried.
_SUIT, _CARD, _GOAL, _UNTRIED = range(4)
_new_turn = sheet_maker(_UNTRIED + 4, LANES)
_new_suits = sheet_maker(4, LANES)


@internal
def _set_goals(
    table: Sheet, step: int, weights: Sheet, turn: Sheet, ranks: Pointer, memory: Pointer
) -> None:
    ended = new_table()
    copy_table(ended, table)
    play_on(ended, step, STEPS, weights)
    rotate_seats(ended, 0 - ended[LEADER])
    for lane in range(LANES):
        if GUIDED >> lane & 1:
            turn[_GOAL, lane] = solve(table, step, lane, split_in(ended, lane), ranks, memory)


@inlined
def _rank_of(ranks: Pointer, split: int) -> int:
    rank: int = ranks[2 * split]
    return rank


@inlined
def _take_another(turn: Sheet, lane: int) -> None:
    for suit in range(4):
        cards = turn[_UNTRIED + suit, lane]
        if cards:
            turn[_SUIT, lane], turn[_CARD, lane] = suit, cards & -cards
            return


@internal
def _mend(
    table: Sheet, step: int, inputs: Sheet, turn: Sheet, ranks: Pointer, memory: Pointer
) -> None:
    """Where a guided lane's card gives something away, puts one in its place that does not."""
    trial, lanes = new_table(), GUIDED
    for suit in range(4):
        turn[_UNTRIED + suit] = inputs[LEGAL + suit]
    while lanes:
        legal, winners = (
            of_suit(inputs, LEGAL, 1, turn[_SUIT]),
            of_suit(inputs, WINNERS, 1, turn[_SUIT]),
        )
        tried, others = equals_of(turn[_CARD], legal, winners), 0
        for suit in range(4):
            turn[_UNTRIED + suit] &= -1 ^ tried * (turn[_SUIT] == suit)
            others |= where(turn[_UNTRIED + suit])
        lanes &= others  # the last card that is left must be the right one
        copy_table(trial, table)
        play(trial, step, turn[_SUIT], turn[_CARD])
        for lane in range(LANES):
            if lanes >> lane & 1:
                goal = turn[_GOAL, lane]
                reached = solve(trial, step + 1, lane, goal, ranks, memory)
                if _rank_of(ranks, reached) == _rank_of(ranks, goal):
                    lanes ^= 1 << lane
                else:
                    _take_another(turn, lane)


@inlined
def _write_cards(turn: Sheet, unplayed: Sheet, moves: Array, step: int) -> None:
    """Each lane's card as its place in the deck. Bit 0 of `unplayed` is the suit's ace."""
    for lane in range(LANES):
        suit = turn[_SUIT, lane]
        cards = unplayed[suit, lane]
        for _ in range(trailing_zeros(turn[_CARD, lane])):
            cards &= cards - 1
        unplayed[suit, lane] ^= cards & -cards
        moves[lane, step] = 13 * suit + 12 - trailing_zeros(cards)


@compiled
def play_out(
    root: Array,
    first_step: int,
    option: int,
    card: int,
    layouts: Array,
    root_unplayed: Array,
    policy: Array,
    solved_from: int,
    ranks: Array,
    memory: Array,
    moves: Array,
    winners: Array,
) -> None:
    """Fills `moves[batch, lane, step]` and `winners[batch, lane, trick]` from the first step on.

    The rollout player chooses. From step `solved_from`, the solver may overrule it.
    """
    table, inputs, weights = new_table(), new_inputs(), as_weights(policy)
    turn, unplayed = _new_turn(), _new_suits()
    for batch in range(len(layouts)):
        lay_out(table, root, first_step, layouts[batch])
        zero = table[LEADER] & 0
        for suit in range(4):
            unplayed[suit] = root_unplayed[suit]
        for step in range(first_step, FIRST_CARD):
            if step == first_step:
                make_moves(table, step, zero + option, zero)
            else:
                play_on(table, step, step + 1, weights)
            for lane in range(LANES):
                moves[batch, lane, step] = table[BIDS + step, lane]
        for step in range(max(first_step, FIRST_CARD), STEPS):
            if step == first_step:
                turn[_SUIT], turn[_CARD] = option >> 2, card
            else:
                encode_turn(table, step, inputs)
                chosen = choose_options(weights, inputs)
                turn[_SUIT] = suits = chosen >> 2
                legal, beating = (
                    of_suit(inputs, LEGAL, 1, suits),
                    of_suit(inputs, WINNERS, 1, suits),
                )
                turn[_CARD] = card_for(chosen & 3, legal, beating)
                if solved_from <= step < LAST_TRICK:
                    if step == solved_from:
                        _set_goals(
                            table, step, weights, turn, pointer_to(ranks), pointer_to(memory)
                        )
                    _mend(table, step, inputs, turn, pointer_to(ranks), pointer_to(memory))
            _write_cards(turn, unplayed, moves[batch], step)
            play(table, step, turn[_SUIT], turn[_CARD])
            if step & 3 == 3:
                for lane in range(LANES):
                    winners[batch, lane, step // 4 - 1] = table[LEADER, lane]
