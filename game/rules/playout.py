"""Plays a round, or a whole match, on by asking for each move."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count

from game.rules import dealing
from game.rules.board import Board
from game.rules.moves import Move
from game.rules.round import RoundState
from game.rules.rule_set import STANDARD, RuleSet
from game.rules.scoring import Standing

Chooser = Callable[[RoundState], Move | None]


def positions(state: RoundState, choose: Chooser) -> Iterator[RoundState]:
    """`state` and each position after it, until the round is over or `choose` gives no move."""
    yield state
    while not state.board.over and (move := choose(state)) is not None:
        state = state.after(move)
        yield state


def play_out(state: RoundState, choose: Chooser) -> RoundState:
    *_, last = positions(state, choose)
    return last


def play_match(
    seed: str,
    target: int,
    choose: Callable[[Standing, RoundState], Move],
    rules: RuleSet = STANDARD,
) -> Iterator[tuple[Standing, Board]]:
    """Each finished round of the seed's match, with the standing that it began from."""
    standing = Standing()
    for number in count(1):
        dealt = RoundState.restore(
            dealing.deal(seed, number), dealing.dealer(seed, number), (), rules
        )
        board = play_out(dealt, partial(choose, standing)).board
        yield standing, board
        standing = standing.after(board)
        if standing.winner(target, rules) is not None:
            return
