"""The choices under Visning, the level, and the house rules."""

from dataclasses import dataclass, fields

from game.ai.view import Level
from game.rules.rule_set import STANDARD, RuleSet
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
    sound: bool = False
    lone_cards: bool = False  # the only legal card plays itself
    counting: bool = False  # Tællehjælp
    rules: RuleSet = STANDARD
    short_target: int = SHORT_TARGET

    @property
    def display_words(self) -> str:
        """The theme, and the switches that are on."""
        return " ".join([self.theme, *(name for name in SWITCHES if getattr(self, name))])

    @property
    def target(self) -> int:
        return self.short_target if self.short else LONG_TARGET


SWITCHES = tuple(field.name for field in fields(Preferences) if field.type is bool)
