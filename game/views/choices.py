"""The level, and the choices under Visning."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from game.ai.view import Level
from game.common.http import is_swap
from game.models import Match, Pov
from game.services import matches
from game.services.errors import Refused
from game.table.preferences import SWITCHES, THEMES, Preferences
from game.views import preferences
from game.views.access import with_pov
from game.views.rendering import show


@require_POST
@with_pov
def level(request: HttpRequest, pov: Pov) -> HttpResponse:
    name = request.POST.get("level", "")
    if name not in list(Level):
        raise Refused("Vælg Let, Mellem eller Svær.")
    _choose(request, pov, replace(preferences.of(request), level=Level(name)))
    if _terms_are_fixed(pov.match) and pov.match.level != name:
        return _remembered(request, show(request, pov, question="level"))
    return _answer(request, pov)


@require_POST
@with_pov
def display(request: HttpRequest, pov: Pov) -> HttpResponse:
    theme = request.POST.get("theme", "")
    if theme not in THEMES:
        raise Refused("Vælg et af de tre temaer.")
    before = preferences.of(request)
    switches = {name: name in request.POST for name in SWITCHES}
    _choose(request, pov, Preferences(before.level, theme, **switches))
    target = preferences.of(request).target
    if target not in (before.target, pov.match.target):
        note = f"Din næste almindelige kamp går til {target}."
        return _remembered(request, show(request, pov, note=note))
    return _answer(request, pov)


def _choose(request: HttpRequest, pov: Pov, chosen: Preferences) -> None:
    matches.change_terms(pov.round, chosen.level, chosen.target)
    preferences.choose(request, chosen)


def _terms_are_fixed(match: Match) -> bool:
    return match.traits.chosen_terms and matches.would_give_up(match)


def _answer(request: HttpRequest, pov: Pov) -> HttpResponse:
    return _remembered(request, show(request, pov) if is_swap(request) else redirect(pov.match))


def _remembered(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    preferences.remember(request, response)
    return response
