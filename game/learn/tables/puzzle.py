"""A puzzle's table: the position, and once it is answered the solution in its place."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils.functional import cached_property

from game.common.links import Link
from game.learn.solutions import Solution
from game.learn.tables.exercise import ExerciseTools, Heading, hand_of
from game.review.coach.verdicts import Verdict
from game.table import felt, parts
from game.table.base import BaseTable, Phase


class Answered(NamedTuple):
    """The part that takes the felt's place once the puzzle is answered."""

    solution: Solution
    notes: list[str]  # how the others did, and the player's own count
    onward: Link
    play_on: str  # the address of its form
    mistake: Verdict | None = None  # that the form takes up
    share: str = ""  # a text that gives nothing away
    has_form: bool = True


@dataclass(frozen=True, kw_only=True)
class PuzzleTable(BaseTable):
    heading: Heading
    back: Link
    answered: Answered | None
    just_answered: bool

    @cached_property
    def phase(self) -> Phase:
        return Phase.ROUND_OVER if self.answered else super().phase

    @property
    def counting(self) -> bool:
        """Whether the table helps to count cards: always, as the solver saw no tricks fall."""
        return True

    @cached_property
    def prompt(self) -> str:
        board = self.frame.board
        if self.answered:
            return ""
        if board.bidding:
            return "Find det bedste bud."
        return "Find det bedste kort." if board.open_trick else "Find det bedste udspil."

    @property
    def announcement(self) -> str:
        if self.answered is None:
            return f"{self.note} {self.prompt}".strip()
        solution = self.answered.solution
        verdict = "Rigtigt!" if solution.right else "Ikke helt."
        return f"{self.note} {verdict} {solution.headline} {solution.reason}".strip()

    @property
    def sound(self) -> str:
        if self.answered is None or not self.just_answered:
            return ""
        return "good" if self.answered.solution.right else "bad"


def layout(table: PuzzleTable) -> list[parts.Part]:
    board = table.frame.board
    tools = ExerciseTools(table.back, len(board.played) >= 4, "Spillede kort")
    if table.answered:
        return [table.heading, parts.message_of(table), table.answered, tools]
    return [
        table.heading,
        parts.Terms(table.round.number, table.target, board.spades_broken, board.rules),
        *table.pairs,
        *felt.seats(table.frame, table.names, table.faces, counting=table.counting),
        parts.middle_of(table),
        parts.message_of(table),
        hand_of(table, len(table.frame.hand)),
        tools,
    ]
