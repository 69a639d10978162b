"""Sidste stik: the round's finished tricks, the latest first."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from game.common.http import is_swap, whole_number
from game.models import Pov
from game.table.felt import trick_cards
from game.views.access import with_pov


@require_safe
@vary_on_headers("HX-Request")
@with_pov
def tricks(request: HttpRequest, pov: Pov) -> HttpResponse:
    """`vist` leaves out the cards that the table has yet to show."""
    moves_shown = whole_number(request.GET.get("vist"))
    board = pov.board if moves_shown is None else pov.board.rewound(moves_shown)
    finished = [trick_cards(trick, pov.names) for trick in reversed(board.finished_tricks)]
    context = {"tricks": finished, "address": pov.match.get_absolute_url()}
    return render(request, "game/tricks.html" + ("#tricks" if is_swap(request) else ""), context)
