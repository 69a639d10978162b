"""The addresses that every table of Lær has. An `Exercise` says what stands on one."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path, reverse
from django.views.decorators.http import require_http_methods
from django.views.decorators.vary import vary_on_headers

from game.common.http import is_swap, whole_number
from game.rules.board import Board
from game.rules.cards import Hand
from game.rules.errors import RuleError
from game.rules.moves import Move
from game.rules.names import AMONG_COMPUTERS, COMPUTERS_FACES
from game.services.errors import Refused
from game.table.house_rules import glossary
from game.views import choices, moves, preferences, visitor
from game.views.refusals import refusal_page
from game.views.rendering import back_to_table
from game.views.tricks import show_tricks


class Missing(Exception):
    """There is no such exercise. It carries a heading and a message."""


class Exercise(ABC):
    """A lesson or puzzle as it stands for this visitor. An unknown key raises Missing."""

    address: str
    names, faces = AMONG_COMPUTERS, COMPUTERS_FACES

    def __init__(self, request: HttpRequest, key: str) -> None:
        self.request, self.key, self.player_id = request, key, visitor.player_id(request)

    @property
    @abstractmethod
    def board(self) -> Board: ...

    @property
    def unseen(self) -> Hand:
        """The cards that Sidste stik lists as still out, if it does."""
        return ()

    @abstractmethod
    def show(self, note: str = "", moves_shown: int | None = None) -> HttpResponse: ...

    @abstractmethod
    def make(self, move: Move) -> HttpResponse: ...

    def reread(self) -> "Exercise":
        return type(self)(self.request, self.key)


Action = Callable[[Any], HttpResponse]


def routes(kind: type[Exercise], **posted: tuple[str, Action]) -> list[URLPattern]:
    """An exercise's routes. `posted` adds more forms' addresses and actions, by route name."""
    forms = {"move": ("traek/", _move), "display": ("visning/", _display), **posted}
    return [
        path("", _view(kind, _table), name="table"),
        path("stik/", _view(kind, _tricks), name="tricks"),
        *(
            path(address, _view(kind, action, posted=True), name=name.replace("_", "-"))
            for name, (address, action) in forms.items()
        ),
    ]


def explains_missing(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def answer(request: HttpRequest, **named: str) -> HttpResponse:
        try:
            return view(request, **named)
        except Missing as missing:
            heading, message = missing.args
            back = {"link_url": reverse("learn:home"), "link_text": "Til Lær Spades"}
            return refusal_page(request, heading, message, 404, **back)

    return answer


def _view(kind: type[Exercise], action: Action, *, posted: bool = False) -> Any:
    @require_http_methods(["GET", "HEAD", *["POST"] * posted])
    @vary_on_headers("HX-Request")
    @explains_missing
    def view(request: HttpRequest, key: str) -> HttpResponse:
        visitor.follow_merge(request)  # a swap has no match here that would be missed first
        exercise = kind(request, key)
        if posted and request.method != "POST":
            return redirect(exercise.address)
        try:
            return action(exercise)
        except (Refused, RuleError) as refusal:
            return exercise.reread().show(note=str(refusal))

    return view


def _table(exercise: Exercise) -> HttpResponse:
    asked = exercise.request.GET
    note = glossary(exercise.board.rules).get(asked.get("ord", ""), "")
    return exercise.show(note, whole_number(asked.get("vist")))


def _tricks(exercise: Exercise) -> HttpResponse:
    request, board = exercise.request, exercise.board
    return show_tricks(request, board, exercise.names, exercise.address, exercise.unseen)


def _move(exercise: Exercise) -> HttpResponse:
    if "step" in exercise.request.POST:
        return moves.step_bid(exercise.request, exercise.address)
    return exercise.make(moves.move_in(exercise.request))


def _display(exercise: Exercise) -> HttpResponse:
    request = exercise.request
    preferences.choose(request, choices.with_changes(request, preferences.of(request)))
    if is_swap(request):
        response = exercise.show(moves_shown=whole_number(request.POST.get("vist")))
    else:
        response = back_to_table(request, exercise.address)
    preferences.remember(request, response)
    return response
