"""The level, and the choices under Visning."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse

from game.ai.view import Level
from game.common.http import is_swap, posted_from, whole_number
from game.models import Pov
from game.services import matches
from game.services.errors import Refused
from game.table import questions
from game.table.preferences import SWITCHES, THEMES, Preferences
from game.views import preferences
from game.views.access import with_pov
from game.views.rendering import back_to_table, show, show_following
from game.views.tables import match_info


@posted_from("game:match")
@with_pov
def level(request: HttpRequest, pov: Pov) -> HttpResponse:
    name, match = request.POST.get("level", ""), pov.match
    if name not in list(Level):
        raise Refused("Vælg Let, Mellem eller Svær.")
    chosen = replace(preferences.of(request), level=Level(name))
    matches.change_terms(pov, chosen.level, chosen.target)
    preferences.choose(request, chosen)
    if match.level != name and match.traits.chosen_terms and matches.would_give_up(match):
        question = questions.change_level(match_info(pov), chosen.level)
        return _remembered(request, show(request, pov, question=question))
    return _answer(request, pov)


@posted_from("game:match")
@with_pov
def display(request: HttpRequest, pov: Pov) -> HttpResponse:
    before = preferences.of(request)
    chosen = with_changes(request, before)
    if chosen.target != before.target:
        matches.change_terms(pov, Level(pov.match.level), chosen.target)
    preferences.choose(request, chosen)
    if chosen.target in (before.target, pov.match.target) or chosen.rules.rounds:
        return _answer(request, pov)
    return _answer(request, pov, f"Din næste almindelige kamp går til {chosen.target}.")


def with_changes(request: HttpRequest, current: Preferences) -> Preferences:
    """The preferences with what the Visning form changed from what it showed, `was`."""
    # Another tab may have changed the rest.
    theme = request.POST.get("theme", "")
    if theme not in THEMES:
        raise Refused("Vælg et af de tre temaer.")
    was = request.POST.get("was", current.display_words).split()
    changed: dict[str, Any] = {
        name: name in request.POST for name in SWITCHES if (name in request.POST) != (name in was)
    }
    return replace(current, theme=current.theme if theme in was else theme, **changed)


def _answer(request: HttpRequest, pov: Pov, note: str = "") -> HttpResponse:
    if not (is_swap(request) or note):
        return _remembered(request, back_to_table(request, pov.match.get_absolute_url()))
    moves_shown = whole_number(request.POST.get("vist"))
    return _remembered(request, show_following(request, pov, moves_shown, note=note))


def _remembered(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    preferences.remember(request, response)
    return response
