"""Keeps the preferences in a cookie, since they belong to the browser."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.functional import SimpleLazyObject

from game.ai.view import Level
from game.rules.rule_set import RuleSet, as_text
from game.rules.scoring import SHORT_TARGET
from game.table.preferences import SWITCHES, Preferences
from game.views.visitor import set_lasting_cookie

COOKIE = "spades_valg"
_CURRENT = "spades.preferences"


def of(request: HttpRequest) -> Preferences:
    if _CURRENT not in request.META:
        stored = request.get_signed_cookie(COOKIE, default=None)
        request.META[_CURRENT] = _decode(stored) if stored else Preferences()
    current: Preferences = request.META[_CURRENT]
    return current


def choose(request: HttpRequest, chosen: Preferences) -> None:
    """Sets the preferences for the rest of this request; `remember` makes them last."""
    request.META[_CURRENT] = chosen


def remember(request: HttpRequest, response: HttpResponse) -> None:
    """Stores or renews the cookie. A visitor who has chosen nothing gets none."""
    current = of(request)
    if current != Preferences() or COOKIE in request.COOKIES:
        house = {"target": current.short_target} if current.short_target != SHORT_TARGET else {}
        house |= current.rules.to_json()
        choices = (f"{key}~{as_text(choice)}" for key, choice in house.items())
        words = [current.level, *current.display_words.split(), *choices]
        set_lasting_cookie(response, COOKIE, ".".join(words))


def context(request: HttpRequest) -> dict[str, Any]:
    return {"preferences": SimpleLazyObject(lambda: of(request))}


def _decode(stored: str) -> Preferences:
    level, theme, *words = stored.split(".")
    switches: dict[str, Any] = {name: name in words for name in SWITCHES}
    house = dict(word.split("~") for word in words if "~" in word)
    short_target = int(house.pop("target", SHORT_TARGET))
    rules = RuleSet.from_texts(house)
    return Preferences(Level(level), theme, rules=rules, short_target=short_target, **switches)
