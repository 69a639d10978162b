"""The choices under Visning, and the level."""

from dataclasses import dataclass, fields

from game.ai.view import Level
from game.rules.scoring import LONG_TARGET, SHORT_TARGET

THEMES = {"system": "System", "light": "Lyst", "dark": "Mørkt"}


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
