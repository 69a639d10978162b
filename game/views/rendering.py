"""Answers with the table: as a swap for htmx, and as a whole page for anything else."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.cache import patch_vary_headers

from game.common.http import is_swap, whole_number
from game.models import Pov
from game.rules.moves import BIDS
from game.services import seats
from game.table import frames as framing
from game.table.company import PHRASES
from game.table.frames import Frame
from game.table.parts import parts_of
from game.table.preferences import THEMES
from game.table.table import Table
from game.table.words import GLOSSARY
from game.views import preferences
from game.views.markup import Layout, table_markup
from game.views.tables import latest_frame, tables_of

# The table's script sends this. Any other client gets one frame, and is told to ask for the next.
ALL_FRAMES = "Spades-Frames"


def show(
    request: HttpRequest,
    pov: Pov,
    frames: Sequence[Frame] = (),
    *,
    page: str = "game/page.html",
    around: Mapping[str, Any] = {},
    **details: Any,
) -> HttpResponse:
    """The templates get Tables and no model, so they cannot reach a hidden card either.

    `around` is for the rest of the page.
    """
    if pov.match.traits.shared:
        pov, page, around = seats.as_seen(pov), "friends/table.html", {"phrases": PHRASES}
    frames = frames if ALL_FRAMES in request.headers else frames[:1]
    chosen, bid = preferences.of(request), bid_in_field(request)
    return respond(request, tables_of(pov, chosen, frames, chosen_bid=bid, **details), page, around)


def show_following(
    request: HttpRequest, pov: Pov, moves_shown: int | None, **details: Any
) -> HttpResponse:
    """The frames that follow so many moves, so that none is skipped. With None, the latest."""
    pov = seats.as_seen(pov)
    following = [] if moves_shown is None else framing.since(latest_frame(pov), moves_shown)
    return show(request, pov, following, **details)


def respond(
    request: HttpRequest,
    tables: Sequence[Table],
    page: str,
    around: Mapping[str, Any],
    layout: Layout = parts_of,
) -> HttpResponse:
    polls = ALL_FRAMES not in request.headers
    markup = table_markup(request, tables[:1] if polls else tables, polls=polls, layout=layout)
    if is_swap(request):
        response = HttpResponse(markup)
        if polls and "HX-Current-URL" in request.headers:
            response["HX-Refresh"] = "true"  # a tab with an earlier release's script and styles
    else:
        context = {"table": tables[0], "match": tables[0].match, "markup": markup, **around}
        response = render(request, page, {**context, "themes": THEMES, "glossary": GLOSSARY})
        preferences.remember(request, response)
    patch_vary_headers(response, ["HX-Request", ALL_FRAMES])
    return response


def back_to_table(request: HttpRequest, address: str) -> HttpResponse:
    """Without JavaScript, after a change that leaves the bid in the field as it was."""
    bid = bid_in_field(request)
    return redirect(address + ("" if bid is None else f"?bud={bid}"))


def bid_in_field(request: HttpRequest) -> int | None:
    bid = whole_number((request.POST if request.method == "POST" else request.GET).get("bud"))
    return bid if bid in BIDS else None
