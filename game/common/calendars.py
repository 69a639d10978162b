"""Months of days to choose from, as templates/calendar.html draws them."""

from calendar import Calendar
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from django.core.paginator import Page, Paginator

from game.common import dates

MONTHS_A_PAGE = 3  # two would show only 29 days on the first of March
WEEKDAYS = ("mandag", "tirsdag", "onsdag", "torsdag", "fredag", "lørdag", "søndag")


class Square(NamedTuple):
    """What a day that can be chosen shows."""

    address: str
    description: str  # all of it, in words
    tone: str = ""  # a `Status`
    mark: str = ""  # the result in a few characters
    late: bool = False
    helped: bool = False


class Month(NamedTuple):
    first: date
    weeks: list[list[tuple[date | None, Square | None]]]


class Months(NamedTuple):
    page: Page[date]
    months: list[Month]
    today: date
    weekdays: tuple[str, ...] = WEEKDAYS


def months_since(
    first_day: date, page_asked: str | None, square: Callable[[date], Square]
) -> Months:
    """A page of the months from `first_day` to today, newest first."""
    today = dates.today()
    newest, oldest = (12 * day.year + day.month - 1 for day in (today, min(first_day, today)))
    firsts = [date(index // 12, index % 12 + 1, 1) for index in range(newest, oldest - 1, -1)]

    def cell(day: date, month: int) -> tuple[date | None, Square | None]:
        if day.month != month:
            return None, None
        return day, square(day) if first_day <= day <= today else None

    def month(first: date) -> Month:
        weeks = Calendar().monthdatescalendar(first.year, first.month)
        return Month(first, [[cell(day, first.month) for day in week] for week in weeks])

    page = Paginator(firsts, MONTHS_A_PAGE).get_page(page_asked)
    return Months(page, list(map(month, page)), today)
