"""Sidste stik: the round's finished tricks, the latest first."""

from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from game.common.http import is_swap, whole_number
from game.models import Pov
from game.rules.board import Board
from game.rules.cards import Card, Suit
from game.rules.names import Names
from game.services import seats
from game.table.felt import indices, trick_cards
from game.views.access import with_pov
from game.views.rendering import with_bid


@require_safe
@vary_on_headers("HX-Request")
@with_pov
def tricks(request: HttpRequest, pov: Pov) -> HttpResponse:
    pov = seats.as_seen(pov)
    return show_tricks(request, pov.board, pov.names, pov.match.get_absolute_url())


def show_tricks(
    request: HttpRequest, board: Board, names: Names, address: str, unseen: Sequence[Card] = ()
) -> HttpResponse:
    """Shows the finished tricks. `vist` leaves out the cards that the table has yet to show.

    `unseen` is for a viewer who did not see the tricks fall: the cards that the others hold.
    """
    moves_shown = whole_number(request.GET.get("vist"))
    board = board if moves_shown is None else board.rewound(moves_shown)
    finished = [trick_cards(trick, names) for trick in reversed(board.finished_tricks)]
    out = [(suit, indices(card for card in unseen if card.suit is suit)) for suit in reversed(Suit)]
    context = {
        "tricks": finished,
        "address": with_bid(request, address),
        "out": out if unseen else [],
    }
    return render(request, "game/tricks.html" + ("#tricks" if is_swap(request) else ""), context)
