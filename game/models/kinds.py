"""The kinds of match, and what each allows. Other code asks the traits, and compares no kinds."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from django.db import models


@dataclass(frozen=True, kw_only=True)
class Traits:
    again: str  # the kind of the match that takes this one's place at Ny kamp or Forfra
    tips: bool = True
    undo: bool = True
    counts: bool = False  # in Statistik's figures
    new_cards: bool = False  # its people had not seen them, so it is in Kampe and Dine fejl
    front_page: bool = False  # it is the front page's table
    chosen_terms: bool = False  # the player chooses its level and target
    dated: bool = False  # it has a day's cards, and lives at that day's address
    first_attempt: bool = False  # a player has one a day, and it is compared with the others'
    whole_match: bool = True  # it goes on to the target; else it is one round of known cards
    shared: bool = False  # friends take seats in it, under nicknames
    title: str = ""  # on the table, where there is no level to choose
    give_up_warning: str = ""


class MatchKind(models.TextChoices):
    """A new kind is one more entry here, and the migration that `makemigrations` writes for it."""

    traits: Traits

    ORDINARY = (
        "ordinary",
        Traits(
            again="ordinary",
            counts=True,
            new_cards=True,
            front_page=True,
            chosen_terms=True,
            give_up_warning="Den tæller som tabt, og du får nye kort.",
        ),
        "almindelig kamp",
    )
    DAILY = (
        "daily",
        Traits(
            again="replay",
            counts=True,
            new_cards=True,
            dated=True,
            first_attempt=True,
            title="Dagens kamp",
            give_up_warning="Dit første forsøg tæller så som tabt og afbryder dine sejre i træk.",
        ),
        "dagens kamp",
    )
    REPLAY = (
        "replay",
        Traits(again="replay", dated=True, title="Dagens kamp"),
        "dagens kamp igen",
    )
    PRACTICE = (
        "practice",
        Traits(again="practice", whole_match=False, title="Øverunde"),
        "øverunde",
    )
    SHARED = (
        "shared",
        Traits(
            again="shared", tips=False, undo=False, new_cards=True, shared=True, title="Med venner"
        ),
        "kamp med venner",
    )

    def __new__(cls, value: str, traits: Traits) -> Self:
        kind = str.__new__(cls, value)
        kind._value_, kind.traits = value, traits
        return kind

    @classmethod
    def where(cls, wanted: Callable[[Traits], bool]) -> list[str]:
        """The stored values of the kinds whose traits are wanted, for a query."""
        return [kind.value for kind in cls if wanted(kind.traits)]
