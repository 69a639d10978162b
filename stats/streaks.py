"""Wins in a row, and days in a row."""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple

from game import days
from stats.queries import Attempt

ONE_DAY = timedelta(days=1)


class Streak(NamedTuple):
    current: int
    best: int


class WeekDay(NamedTuple):
    day: date
    counts: bool


def winning_streak(outcomes: Iterable[bool]) -> Streak:
    """Takes whether each match was won, oldest first."""
    runs = [sum(run) for _, run in groupby(outcomes)]
    return Streak(runs[-1], max(runs)) if runs else Streak(0, 0)


def daily_streak(attempts: Mapping[date, Attempt]) -> Streak:
    """Days whose match was begun on the day and played to the end, won or lost."""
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


def last_week(attempts: Mapping[date, Attempt]) -> list[WeekDay]:
    week = (days.today() - ago * ONE_DAY for ago in reversed(range(7)))
    return [WeekDay(day, day in attempts and attempts[day].counts_for_its_day) for day in week]
