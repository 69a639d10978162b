"""A position to solve, be it a puzzle or a mistake. No solution is made before the answer."""

from abc import abstractmethod

from django.http import HttpResponse
from django.shortcuts import redirect

from game.common.http import is_swap
from game.common.links import Link
from game.learn.bank.puzzles import Position
from game.learn.tables import puzzle as puzzle_table
from game.learn.tables.exercise import Heading
from game.learn.tables.puzzle import Answered
from game.learn.views.exercises import Exercise
from game.rules.board import Board
from game.rules.cards import DECK, Hand
from game.rules.moves import Move
from game.rules.seats import VIEWER
from game.table.frames import Frame
from game.table.info import RoundInfo
from game.views import preferences
from game.views.rendering import bid_in_field, respond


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
        request, position = self.request, self.position
        table = puzzle_table.PuzzleTable(
            address=self.address,
            target=position.target,
            round=RoundInfo(position.round, position.standing, position.standing, is_final=True),
            frame=Frame(position.state.deal[VIEWER], self.board),
            names=self.names,
            faces=self.faces,
            preferences=preferences.of(request),
            note=note,
            chosen_bid=bid_in_field(request),
            heading=self.heading,
            back=self.back,
            answered=self.answered(),
            just_answered=bool(moves_shown),
        )
        return respond(request, [table], self.page, {"heading": self.heading}, puzzle_table.layout)
