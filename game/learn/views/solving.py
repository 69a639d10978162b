"""A position to solve, be it a puzzle or a mistake. No solution is made before the answer."""

from abc import abstractmethod
from dataclasses import dataclass, field

from django.http import HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from game.common.http import is_swap
from game.common.links import Link
from game.learn.bank.puzzles import Position
from game.learn.solutions import Solution
from game.learn.tables import puzzle as puzzle_table
from game.learn.tables.exercise import Heading, no_match
from game.learn.views.exercises import Exercise
from game.rules.board import Board
from game.rules.cards import DECK, Hand
from game.rules.moves import Move
from game.rules.names import AMONG_COMPUTERS
from game.rules.seats import VIEWER
from game.table.frames import Frame
from game.table.info import RoundInfo
from game.views import preferences
from game.views.rendering import bid_in_field, respond


@dataclass(frozen=True)
class Answered:
    solution: Solution
    notes: list[str]  # how the others did, and the player's own count
    onward: Link
    play_on: str  # the address of its form
    fields: dict[str, int] = field(default_factory=dict)  # of that form


class Solvable(Exercise):
    page: str
    position: Position
    heading: Heading
    back: Link

    @abstractmethod
    def answered(self) -> Answered | None: ...

    @abstractmethod
    def store(self, move: Move) -> None: ...

    @property
    def board(self) -> Board:
        return self.position.state.board

    @property
    def unseen(self) -> Hand:
        own = self.position.state.deal[VIEWER]
        return self.board.unplayed(tuple(card for card in DECK if card not in own))

    def make(self, move: Move) -> HttpResponse:
        self.store(move)
        if not is_swap(self.request):
            return redirect(self.address)
        return self.reread().show(moves_shown=len(self.board.moves))

    def show(self, note: str = "", moves_shown: int | None = None) -> HttpResponse:
        request, position, answered = self.request, self.position, self.answered()
        solution = answered and answered.solution
        table = puzzle_table.PuzzleTable(
            no_match(self.address, position.target),
            RoundInfo(position.round, position.standing, position.standing, is_final=True),
            Frame(position.state.deal[VIEWER], self.board),
            AMONG_COMPUTERS,
            preferences.of(request),
            note=note,
            chosen_bid=bid_in_field(request),
            heading=self.heading,
            back=self.back,
            solution=self._markup(answered) if answered else None,
            verdict=_spoken(solution) if solution else "",
            cue=("good" if solution.right else "bad") if solution and moves_shown else "",
        )
        return respond(request, [table], self.page, {"heading": self.heading}, puzzle_table.layout)

    def _markup(self, answered: Answered) -> SafeString:
        return render_to_string("learn/solution.html", vars(answered), self.request)


def _spoken(solution: Solution) -> str:
    return f"{'Rigtigt!' if solution.right else 'Ikke helt.'} {solution.headline} {solution.reason}"
