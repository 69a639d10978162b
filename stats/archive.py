"""The archive's calendar: months from the present one back to the first day."""

from calendar import Calendar
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from django.urls import reverse

from game import days
from game.models import Match
from game.models.status import PLAYED_OUT
from game.templatetags.cards import signed
from stats.queries import Attempt

MONTHS_A_PAGE = 3  # two would show only 29 days on the first of March
WEEKDAYS = ("mandag", "tirsdag", "onsdag", "torsdag", "fredag", "lørdag", "søndag")


class Day(NamedTuple):
    date: date
    playable: bool
    today: bool
    attempt: Attempt | None

    @property
    def address(self) -> str:
        ended = self.attempt and not self.attempt.playing
        return reverse("stats:day-result" if ended else "game:day", args=[self.date.isoformat()])

    @property
    def mark(self) -> str:
        """The result in a few characters."""
        if self.attempt is None:
            return ""
        if self.attempt.status in PLAYED_OUT:
            return signed(self.attempt.margin)
        return "…" if self.attempt.playing else "×"

    @property
    def description(self) -> str:
        """All that the day's square shows, in words."""
        attempt, day = self.attempt, days.in_words(self.date)
        if attempt is None:
            return f"{day}: ikke spillet"
        outcome = f"{day}: {Match.Status(attempt.status).label}"
        if attempt.status in PLAYED_OUT:
            outcome += f" med {abs(attempt.margin)} point"
        marks = {"spillet senere": attempt.late, "med hjælp": attempt.helped}
        return ", ".join([outcome, *(mark for mark, applies in marks.items() if applies)])


class Month(NamedTuple):
    first: date
    weeks: list[list[Day | None]]


def months_so_far() -> list[date]:
    """The first of each month that has a playable day, newest first."""
    newest, oldest = (12 * day.year + day.month - 1 for day in (days.today(), days.FIRST_DAY))
    return [date(index // 12, index % 12 + 1, 1) for index in range(newest, oldest - 1, -1)]


def month_of(first: date, attempts: Mapping[date, Attempt]) -> Month:
    today = days.today()

    def cell(day: date) -> Day | None:
        if day.month != first.month:
            return None
        return Day(day, days.FIRST_DAY <= day <= today, day == today, attempts.get(day))

    weeks = Calendar().monthdatescalendar(first.year, first.month)
    return Month(first, [[cell(day) for day in week] for week in weeks])
