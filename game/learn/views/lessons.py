"""A lesson's table, and the match at Let that ends the course's first part."""

from contextlib import suppress
from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_safe

from game.ai.view import Level
from game.common.http import is_swap, posted_from
from game.learn import course, queries
from game.learn.services import answering
from game.learn.tables import lesson as lesson_table
from game.learn.views.exercises import Exercise, Missing
from game.rules.board import Board
from game.rules.moves import Move
from game.services import front_page, matches
from game.services.errors import Refused
from game.table import questions
from game.views import moves, preferences, visitor
from game.views.rendering import bid_in_field, respond, show
from game.views.tables import match_info


class Lesson(Exercise):
    def __init__(self, request: HttpRequest, key: str) -> None:
        super().__init__(request, key)
        if (lesson := course.find(key)) is None:
            raise Missing("Lektionen findes ikke", "Du finder alle lektionerne under Lær Spades.")
        self.address = reverse("learn:lesson:table", args=[key])
        self.walk = queries.walk_in(self.player_id, lesson)

    @property
    def board(self) -> Board:
        return self.walk.state.board

    def show(self, note: str = "", moves_shown: int | None = None) -> HttpResponse:
        request = self.request
        chosen, bid = preferences.of(request), bid_in_field(request)
        tables = lesson_table.tables(self.walk, chosen, moves_shown, note, bid)
        if not is_swap(request):  # each frame is a page load, so most are left out
            tables = [next((each for each in tables if each.frame.held_trick), tables[-1])]
        around = {"lesson": self.walk.lesson}
        return respond(request, tables, "learn/lesson.html", around, lesson_table.layout)

    def make(self, move: Move) -> HttpResponse:
        moves_shown = len(self.board.moves)
        self._go_on(move)
        if not is_swap(self.request):
            return redirect(f"{self.address}?vist={moves_shown}")
        return self.show(moves_shown=moves_shown)

    def next_scene(self) -> HttpResponse:
        self._go_on(None)
        return self.show() if is_swap(self.request) else redirect(self.address)

    def restart(self) -> HttpResponse:
        answering.restart(self.player_id, self.walk.lesson)
        return self.reread().show() if is_swap(self.request) else redirect(self.address)

    def _go_on(self, move: Move | None) -> None:
        seen = moves.version_in(self.request)
        self.walk = answering.go_on(self.player_id, self.walk.lesson, move, seen)


@require_safe
def next_lesson(request: HttpRequest) -> HttpResponse:
    lesson = queries.next_lesson(queries.finished_lessons(visitor.player_id(request)))
    return redirect("learn:lesson:table", lesson.slug) if lesson else redirect("learn:home")


@posted_from("learn:home")
def first_match(request: HttpRequest) -> HttpResponse:
    """Chooses Let, as the table's own button does. A match in progress is asked about."""
    chosen = replace(preferences.of(request), level=Level.EASY)
    preferences.choose(request, chosen)
    pov = front_page.current(visitor.player_id(request), chosen.level, chosen.target, chosen.rules)
    if matches.would_give_up(pov.match) and pov.match.level != Level.EASY:
        return show(request, pov, question=questions.change_level(match_info(pov), Level.EASY))
    if not pov.match.playing:
        with suppress(Refused):  # a double tap
            matches.start_again(pov, chosen.level, chosen.target, pov.match.version, chosen.rules)
    response = redirect("game:home")
    preferences.remember(request, response)
    return response
