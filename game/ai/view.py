"""What a computer player is given, and what it answers."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from game.rules.board import Board
from game.rules.cards import Hand
from game.rules.moves import Move
from game.rules.round import RoundState
from game.rules.scoring import Standing


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"

    @property
    def danish(self) -> str:
        return {"easy": "Let", "medium": "Mellem", "hard": "Svær"}[self]


@dataclass(frozen=True)
class View:
    """All that the seat in turn knows. It has no place for a hidden card."""

    seat: int
    hand: Hand
    board: Board
    standing: Standing
    target: int
    seed: int
    people: frozenset[int] = frozenset()  # the seats that are known to be no computer's

    @classmethod
    def of(
        cls,
        state: RoundState,
        standing: Standing,
        target: int,
        seed: int,
        people: Iterable[int] = (),
    ) -> "View":
        seat = state.board.turn
        if seat is None:
            raise ValueError("a finished round has no seat in turn")
        return cls(seat, state.hand(seat), state.board, standing, target, seed, frozenset(people))


@dataclass(frozen=True)
class Decision:
    move: Move
    reason: str  # Danish
