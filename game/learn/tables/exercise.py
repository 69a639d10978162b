"""What a lesson's table and a puzzle's have in common."""

from typing import NamedTuple

from game.ai.view import Level
from game.common.links import Link
from game.models.kinds import Traits
from game.models.status import Status
from game.table import parts
from game.table.hand import HeldCards
from game.table.info import MatchInfo
from game.table.table import Table
from game.templatetags.table_parts import ANY_MATCH

TRAITS = Traits(again="", tips=False, undo=False, whole_match=False)
ONE_ROW = 7  # cards


class Heading(NamedTuple):
    title: str
    detail: str


class Blank(NamedTuple):
    """Keeps the place of a part that is not shown."""

    id: str


class ExerciseTools(NamedTuple):
    back: Link
    has_tricks: bool
    tricks_label: str = "Sidste stik"
    restarts: bool = False


class ExerciseTable(Table):
    """The point is the choice, so nothing plays for the viewer."""

    @property
    def offers_rest(self) -> bool:
        return False

    @property
    def plays_itself(self) -> bool:
        return False


def hand_of(table: Table, at_first: int) -> HeldCards:
    """A hand that is small from the start needs no second row."""
    held = parts.hand_of(table)
    return held._replace(behind=0) if at_first <= ONE_ROW else held


def no_match(address: str, target: int, version: int = 0) -> MatchInfo:
    """For a table that lives at an address of its own, and belongs to no match."""
    return MatchInfo(
        id=ANY_MATCH,
        address=address,
        version=version,
        traits=TRAITS,
        level=Level.MEDIUM,
        target=target,
        status=Status.PLAYING,
        begun=True,
        day=None,
        newer_day=None,
        late=False,
        helped=False,
        can_be_checked=False,
    )
