"""A puzzle's table: the position, and once it is answered the solution in its place."""

from dataclasses import dataclass

from django.utils.functional import cached_property
from django.utils.safestring import SafeString

from game.common.links import Link
from game.learn.tables.exercise import ExerciseTable, ExerciseTools, Heading, hand_of
from game.table import felt, parts
from game.table.table import Phase


@dataclass(frozen=True, kw_only=True)
class PuzzleTable(ExerciseTable):
    heading: Heading
    back: Link
    solution: SafeString | None = None
    verdict: str = ""  # for the live region
    cue: str = ""  # the sound of an answer that has just been given

    @cached_property
    def phase(self) -> Phase:
        if self.solution:
            return Phase.ROUND_OVER
        return Phase.BID if self.frame.board.bidding else Phase.PLAY

    @property
    def counting(self) -> bool:
        """The solver did not see the tricks fall."""
        return True

    @cached_property
    def prompt(self) -> str:
        board = self.frame.board
        if self.solution:
            return ""
        if board.bidding:
            return "Find det bedste bud."
        return "Find det bedste kort." if board.open_trick else "Find det bedste udspil."

    @property
    def announcement(self) -> str:
        return f"{self.note} {self.verdict or self.prompt}".strip()

    @property
    def sound(self) -> str:
        return self.cue


def layout(table: PuzzleTable) -> list[parts.Part]:
    board = table.frame.board
    tools = ExerciseTools(table.back, len(board.played) >= 4, "Spillede kort")
    if table.solution:
        return [table.heading, parts.voice_of(table), table.solution, tools]
    middle = parts.middle_of(table)
    return [
        table.heading,
        parts.Terms(table.round.number, table.match.target, board.spades_broken),
        *table.pairs,
        *felt.seats(table.frame, table.names, counting=table.counting),
        middle._replace(nil_is_hopeless=False) if isinstance(middle, parts.Bidding) else middle,
        parts.voice_of(table),
        hand_of(table, len(table.frame.hand)),
        tools,
    ]
