"""Answers with the table: as a swap for htmx, and as a whole page for anything else."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import patch_vary_headers

from game import preferences
from game.models import Round
from game.table.frames import Frame
from game.table.shown import Table


def is_swap(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def show(
    request: HttpRequest,
    round: Round,
    frame: Frame | None = None,
    *,
    page: str = "game/page.html",
    **details: Any,
) -> HttpResponse:
    """Shows `frame`, or else the round as it stands. `details` are the Table's other fields."""
    table = Table(round, frame or Frame(round.state), preferences.of(request), **details)
    context = {"table": table, "match": round.match, "address": round.match.get_absolute_url()}
    if is_swap(request):
        response = render(request, "game/table.html", context)
    else:
        response = render(request, page, {**context, "themes": preferences.THEMES})
        preferences.remember(request, response)
    patch_vary_headers(response, ["HX-Request"])
    return response


def whole_number(text: str | None) -> int | None:
    """A small count from a form or an address, or None for anything else."""
    return int(text) if text and text.isascii() and text.isdigit() and len(text) < 10 else None
