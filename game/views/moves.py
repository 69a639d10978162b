"""What the player does at the table. Each form sends the version of the match that it showed."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST
from django_htmx.http import replace_url

from game.common.http import is_swap, whole_number
from game.models import Pov
from game.rules.cards import parse_card
from game.rules.moves import NIL, Move, parse_bid
from game.services import matches, play, tips
from game.services.errors import Stale
from game.table import frames
from game.views import preferences
from game.views.access import with_pov
from game.views.rendering import show
from game.views.tables import latest_frame


@require_POST
@with_pov
def move(request: HttpRequest, pov: Pov) -> HttpResponse:
    moves_shown = len(pov.board.moves)
    play.make_move(pov, _move_in(request), _version_in(request))
    if not is_swap(request):
        return redirect(f"{pov.match.get_absolute_url()}?vist={moves_shown}")
    return show(request, pov, frames.after(latest_frame(pov), moves_shown))


@require_POST
@with_pov
def undo(request: HttpRequest, pov: Pov) -> HttpResponse:
    play.undo(pov, _version_in(request))
    return show(request, pov, note="Fortrudt.") if is_swap(request) else redirect(pov.match)


@require_POST
@with_pov
def tip(request: HttpRequest, pov: Pov) -> HttpResponse:
    tips.ask(pov, _version_in(request))
    return show(request, pov) if is_swap(request) else redirect(pov.match)


@require_POST
@with_pov
def next_round(request: HttpRequest, pov: Pov) -> HttpResponse:
    return _show_deal(request, play.next_round(pov, _version_in(request)))


@require_POST
@with_pov
def new_match(request: HttpRequest, pov: Pov) -> HttpResponse:
    if matches.would_give_up(pov.match) and "confirmed" not in request.POST:
        return show(request, pov, question="new")
    chosen = preferences.of(request)
    first = matches.start_again(pov, chosen.level, chosen.target, _version_in(request))
    response = _show_deal(request, first)
    # A reload must find the new match, also where the address named the old one.
    if pov.match.get_absolute_url() in request.headers.get("HX-Current-URL", ""):
        at_home = first.match.traits.front_page
        replace_url(response, reverse("game:home") if at_home else first.match.get_absolute_url())
    return response


def _show_deal(request: HttpRequest, pov: Pov) -> HttpResponse:
    if not is_swap(request):
        return redirect(pov.match)
    return show(request, pov, frames.deal(latest_frame(pov)))


def _move_in(request: HttpRequest) -> Move:
    if "card" in request.POST:
        return parse_card(request.POST["card"])
    return NIL if "nil" in request.POST else parse_bid(request.POST.get("bid", ""))


def _version_in(request: HttpRequest) -> int:
    version = whole_number(request.POST.get("version"))
    if version is None:
        raise Stale
    return version
