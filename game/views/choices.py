"""The level, and the choices under Visning."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from game import preferences
from game.ai.view import Level
from game.models import Match, Round
from game.preferences import Preferences
from game.services import matches
from game.services.errors import Refused
from game.views.access import own_round
from game.views.showing import is_swap, show


@require_POST
@own_round
def level(request: HttpRequest, round: Round) -> HttpResponse:
    name = request.POST.get("level", "")
    if name not in list(Level):
        raise Refused("Vælg Let, Mellem eller Svær.")
    _choose(request, round, replace(preferences.of(request), level=Level(name)))
    if _is_bound(round.match) and round.match.level != name:
        return _remembered(request, show(request, round, question="level"))
    return _answer(request, round)


@require_POST
@own_round
def display(request: HttpRequest, round: Round) -> HttpResponse:
    theme = request.POST.get("theme", "")
    if theme not in preferences.THEMES:
        raise Refused("Vælg et af de tre temaer.")
    before = preferences.of(request)
    switches = {name: name in request.POST for name in preferences.SWITCHES}
    _choose(request, round, Preferences(before.level, theme, **switches))
    target = preferences.of(request).target
    if target not in (before.target, round.match.target):
        note = f"Din næste almindelige kamp går til {target}."
        return _remembered(request, show(request, round, note=note))
    return _answer(request, round)


def _choose(request: HttpRequest, round: Round, chosen: Preferences) -> None:
    matches.change_terms(round, chosen.level, chosen.target)
    preferences.choose(request, chosen)


def _is_bound(match: Match) -> bool:
    return match.kind == Match.Kind.ORDINARY and matches.would_give_up(match)


def _answer(request: HttpRequest, round: Round) -> HttpResponse:
    return _remembered(request, show(request, round) if is_swap(request) else redirect(round.match))


def _remembered(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    preferences.remember(request, response)
    return response
