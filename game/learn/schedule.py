"""Which puzzle a day has. Reading it stores nothing."""

from datetime import date, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from game.common import dates
from game.learn.bank.puzzles import Use
from game.learn.models import Puzzle, PuzzleDay

FIRST_DAY = date(2026, 12, 20)
# A puzzle that was opened just before midnight can still be answered for its day.
GRACE = timedelta(minutes=15)


def in_bank(use: Use) -> QuerySet[Puzzle]:
    return Puzzle.objects.filter(use=use, place__isnull=False).order_by("place")


def puzzle_of(day: date) -> Puzzle:
    settled = PuzzleDay.objects.filter(day=day).select_related("puzzle").first()
    return settled.puzzle if settled else by_turn(day)


def by_turn(day: date) -> Puzzle:
    """The day's puzzle by turn: the days take the bank's daily ones in order, over and over."""
    daily = in_bank(Use.DAILY)
    return daily[(day - FIRST_DAY).days % daily.count()]


def is_open(day: date) -> bool:
    today = dates.today()
    return min(FIRST_DAY, today) <= day <= today


def is_late(day: date) -> bool:
    return day < timezone.localdate(timezone.now() - GRACE, timezone.get_default_timezone())
