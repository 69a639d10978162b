"""What a lesson's table and a puzzle's have in common."""

from typing import NamedTuple

from game.common.links import Link
from game.table import parts
from game.table.base import BaseTable
from game.table.hand import HeldCards

ONE_ROW = 7  # cards


class Heading(NamedTuple):
    title: str
    detail: str


class Blank(NamedTuple):
    """An empty part of the table, in the place of one that is not shown."""

    id: str


class ExerciseTools(NamedTuple):
    back: Link
    has_tricks: bool
    tricks_label: str = "Sidste stik"
    restarts: bool = False
    has_form: bool = True


def hand_of(table: BaseTable, at_first: int) -> HeldCards:
    """The table's hand, in one row if it is small from the start."""
    held = parts.hand_of(table)
    return held._replace(behind=0) if at_first <= ONE_ROW else held
