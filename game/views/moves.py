"""What the player does at the table. Each form sends the version of the match that it showed."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST
from django_htmx.http import replace_url

from game import preferences
from game.models import Match, Round
from game.rules.cards import parse_card
from game.rules.moves import NIL, Move, parse_bid
from game.services import matches, play, tips
from game.services.errors import Stale
from game.table import frames
from game.views.access import own_round
from game.views.showing import is_swap, show, whole_number


@require_POST
@own_round
def move(request: HttpRequest, round: Round) -> HttpResponse:
    shown = len(round.state.board.moves)
    play.make_move(round, _move_in(request), _version_in(request))
    if not is_swap(request):
        return redirect(f"{round.match.get_absolute_url()}?vist={shown}")
    return show(request, round, frames.after(round.state, shown))


@require_POST
@own_round
def undo(request: HttpRequest, round: Round) -> HttpResponse:
    play.undo(round, _version_in(request))
    return show(request, round, note="Fortrudt.") if is_swap(request) else redirect(round.match)


@require_POST
@own_round
def tip(request: HttpRequest, round: Round) -> HttpResponse:
    tips.ask(round, _version_in(request))
    return show(request, round) if is_swap(request) else redirect(round.match)


@require_POST
@own_round
def next_round(request: HttpRequest, round: Round) -> HttpResponse:
    return _show_deal(request, play.next_round(round, _version_in(request)))


@require_POST
@own_round
def new_match(request: HttpRequest, round: Round) -> HttpResponse:
    if matches.would_give_up(round.match) and "confirmed" not in request.POST:
        return show(request, round, question="new")
    chosen = preferences.of(request)
    first = matches.start_again(round, chosen.level, chosen.target, _version_in(request))
    response = _show_deal(request, first)
    # A reload must find the new match, also where the address named the old one.
    if round.match.get_absolute_url() in request.headers.get("HX-Current-URL", ""):
        ordinary = first.match.kind == Match.Kind.ORDINARY
        replace_url(response, reverse("game:home") if ordinary else first.match.get_absolute_url())
    return response


def _show_deal(request: HttpRequest, round: Round) -> HttpResponse:
    if not is_swap(request):
        return redirect(round.match)
    return show(request, round, frames.deal(round.state))


def _move_in(request: HttpRequest) -> Move:
    if "card" in request.POST:
        return parse_card(request.POST["card"])
    return NIL if "nil" in request.POST else parse_bid(request.POST.get("bid", ""))


def _version_in(request: HttpRequest) -> int:
    version = whole_number(request.POST.get("version"))
    if version is None:
        raise Stale
    return version
