"""The choices under Visning, and the level. They belong to the browser, in a cookie."""

from dataclasses import dataclass, fields
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.functional import SimpleLazyObject

from game.ai.view import Level
from game.rules.scoring import LONG_TARGET, SHORT_TARGET
from game.visitor import set_lasting_cookie

COOKIE = "spades_valg"
THEMES = {"system": "System", "light": "Lyst", "dark": "Mørkt"}
_CURRENT = "spades.preferences"


@dataclass(frozen=True)
class Preferences:
    level: Level = Level.MEDIUM
    theme: str = "system"
    short: bool = False
    fast: bool = False
    four_colours: bool = False
    letter_keys: bool = True

    @property
    def target(self) -> int:
        return SHORT_TARGET if self.short else LONG_TARGET


SWITCHES = tuple(field.name for field in fields(Preferences) if field.type is bool)


def of(request: HttpRequest) -> Preferences:
    if _CURRENT not in request.META:
        stored = request.get_signed_cookie(COOKIE, default=None)
        request.META[_CURRENT] = _decode(stored) if stored else Preferences()
    current: Preferences = request.META[_CURRENT]
    return current


def choose(request: HttpRequest, chosen: Preferences) -> None:
    """Takes effect for the rest of this request; `remember` makes it last."""
    request.META[_CURRENT] = chosen


def remember(request: HttpRequest, response: HttpResponse) -> None:
    """Stores or renews the cookie. A visitor who has chosen nothing gets none."""
    current = of(request)
    if current != Preferences() or COOKIE in request.COOKIES:
        switched_on = (name for name in SWITCHES if getattr(current, name))
        set_lasting_cookie(response, COOKIE, ".".join([current.level, current.theme, *switched_on]))


def context(request: HttpRequest) -> dict[str, Any]:
    return {"preferences": SimpleLazyObject(lambda: of(request))}


def _decode(stored: str) -> Preferences:
    level, theme, *switched_on = stored.split(".")
    return Preferences(Level(level), theme, **{name: name in switched_on for name in SWITCHES})
