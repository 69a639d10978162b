"""Answers with the table: as a swap for htmx, and as a whole page for anything else."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import patch_vary_headers

from game.common.http import is_swap
from game.models import Pov
from game.table.frames import Frame
from game.table.preferences import THEMES
from game.views import preferences
from game.views.tables import table_of


def show(
    request: HttpRequest,
    pov: Pov,
    frame: Frame | None = None,
    *,
    page: str = "game/page.html",
    **details: Any,
) -> HttpResponse:
    """The templates get the Table and no model, so they cannot reach a hidden card either."""
    table = table_of(pov, preferences.of(request), frame, **details)
    context = {"table": table, "match": table.match, "address": table.match.address}
    if is_swap(request):
        response = render(request, "game/table.html", context)
    else:
        response = render(request, page, {**context, "themes": THEMES})
        preferences.remember(request, response)
    patch_vary_headers(response, ["HX-Request"])
    return response
