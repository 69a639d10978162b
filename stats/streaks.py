"""Wins in a row, and days in a row."""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple

from game import days
from game.models.status import Status
from stats.queries import Attempt

ONE_DAY = timedelta(days=1)


class Streak(NamedTuple):
    current: int
    best: int


class WeekDay(NamedTuple):
    day: date
    counts: bool


class UnfinishedDay(NamedTuple):
    day: date
    left_behind: bool
    days_then: int | None  # in a row once it is finished, if that is more than now


def winning_streak(outcomes: Iterable[bool]) -> Streak:
    """The current and the best run of wins, from whether each match was won, oldest first."""
    runs = [sum(run) for _, run in groupby(outcomes)]
    return Streak(runs[-1], max(runs)) if runs else Streak(0, 0)


def daily_streak(attempts: Mapping[date, Attempt]) -> Streak:
    """The days in a row whose match was begun on the day and played to the end, won or lost."""
    on_time = {day: attempt for day, attempt in attempts.items() if not attempt.late}
    length_at: dict[date, int] = {}
    for day in sorted(on_time):
        if on_time[day].counts_for_its_day:
            length_at[day] = length_at.get(day - ONE_DAY, 0) + 1

    # The streak lives while today can still be played, and while last night's match goes on.
    latest = days.today()
    if latest not in on_time or on_time[latest].playing:
        latest -= ONE_DAY
        if latest in on_time and on_time[latest].playing:
            latest -= ONE_DAY
    return Streak(length_at.get(latest, 0), max(length_at.values(), default=0))


def unfinished_day(attempts: Mapping[date, Attempt]) -> UnfinishedDay | None:
    """The newest earlier day whose match was begun on the day, and is not finished."""
    going = (day for day, each in attempts.items() if each.playing and not each.late)
    if (day := max((day for day in going if day < days.today()), default=None)) is None:
        return None
    then = daily_streak({**attempts, day: attempts[day]._replace(status=Status.LOST)}).current
    gains = then > daily_streak(attempts).current
    return UnfinishedDay(day, attempts[day].left_behind, then if gains else None)


def last_week(attempts: Mapping[date, Attempt]) -> list[WeekDay]:
    week = (days.today() - ago * ONE_DAY for ago in reversed(range(7)))
    return [WeekDay(day, day in attempts and attempts[day].counts_for_its_day) for day in week]
