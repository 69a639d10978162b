"""What a computer player is given, and what it answers."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from game.rules.board import Board
from game.rules.cards import Hand
from game.rules.moves import Move
from game.rules.round import RoundState
from game.rules.rule_set import RuleSet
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
    hand: Hand  # empty while the seat chooses whether to bid blind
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

    @property
    def rules(self) -> RuleSet:
        return self.board.rules

    @property
    def may_bid_blind(self) -> bool:
        return self.standing.may_bid_blind(self.board, self.seat)

    @property
    def is_last_round(self) -> bool:
        """Whether this is the last round of a match with a fixed number of them."""
        return bool(self.rules.rounds and self.standing.rounds + 1 >= self.rules.rounds)

    def before_looking(self) -> "View":
        return replace(self, hand=())

    def winner_at(self, us: int, them: int) -> int | None:
        """Who wins the match if the round ends so: 0 for the seat's pair, 1 for the other."""
        after = Standing((us, them), rounds=self.standing.rounds + 1)
        return after.winner(self.target, self.rules)


@dataclass(frozen=True)
class Decision:
    move: Move
    reason: str  # Danish
