"""Answers with the table: as a swap for htmx, and as a whole page for anything else."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.utils.cache import patch_vary_headers
from markupsafe import Markup, escape

from game.common.http import fields, is_swap, whole_number
from game.models import Pov
from game.rules.moves import BIDS
from game.services import seats
from game.table import frames as framing
from game.table.base import BaseTable
from game.table.frames import Frame
from game.table.house_rules import glossary
from game.table.parts import Part, parts_of
from game.table.preferences import THEMES
from game.table.tablemates import PHRASES
from game.views import drawing, preferences
from game.views.tables import latest_frame, tables_of

Layout = Callable[[Any], list[Part]]  # the parts of a kind of table


def show(
    request: HttpRequest,
    pov: Pov,
    frames: Sequence[Frame] = (),
    *,
    page: str = "game/page.html",
    around: Mapping[str, Any] = {},
    **details: Any,
) -> HttpResponse:
    """Answers with the table from `pov`, in these frames or as it stands.

    The templates get Tables and no model, so they cannot reach a hidden card either.
    `around` is for the rest of the page.
    """
    if pov.match.traits.shared:
        pov, page, around = seats.as_seen(pov), "friends/table.html", {"phrases": PHRASES}
    chosen, bid = preferences.of(request), bid_in_field(request)
    tables = tables_of(pov, chosen, frames, chosen_bid=bid, **details)
    return respond(request, tables, page, {**around, "match": tables[0].match})


def show_following(
    request: HttpRequest, pov: Pov, moves_shown: int | None, **details: Any
) -> HttpResponse:
    """Shows the frames after so many moves, so that none is skipped. With None, the latest."""
    pov = seats.as_seen(pov)
    following = [] if moves_shown is None else framing.since(latest_frame(pov), moves_shown)
    return show(request, pov, following, **details)


def respond(
    request: HttpRequest,
    tables: Sequence[BaseTable],
    page: str,
    around: Mapping[str, Any],
    layout: Layout = parts_of,
) -> HttpResponse:
    """Answers with these tables: a swap carries all the frames, and a page the first."""
    if is_swap(request):
        response = HttpResponse(_markup(request, tables, layout))
    else:
        context = {"table": tables[0], "markup": _markup(request, tables[:1], layout), **around}
        response = render(request, page, {**context, "themes": THEMES, "glossary": glossary()})
        preferences.remember(request, response)
    patch_vary_headers(response, ["HX-Request"])
    return response


def back_to_table(request: HttpRequest, address: str) -> HttpResponse:
    """Redirects to the table after a change without JavaScript, keeping the bid in the field."""
    return redirect(with_bid(request, address))


def with_bid(request: HttpRequest, address: str) -> str:
    bid = bid_in_field(request)
    return address + ("" if bid is None else f"?bud={bid}")


def bid_in_field(request: HttpRequest) -> int | None:
    bid = whole_number(fields(request).get("bud"))
    return bid if bid in BIDS else None


def _markup(request: HttpRequest, tables: Sequence[BaseTable], layout: Layout) -> Markup:
    table, parts = tables[0], [layout(each) for each in tables]
    changed = (
        [new for old, new in zip(*pair, strict=True) if new != old] for pair in pairwise(parts)
    )
    values = {
        "request": request,  # for what other apps add to the end sheet
        "table": table,
        "address": escape(table.address),  # once, for all the forms
        "csrf_token": get_token(request),
        "parts": parts[0],
        "later": list(zip(tables[1:], changed, strict=True)),
    }
    return drawing.table(values)
