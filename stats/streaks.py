"""Wins in a row, and days in a row."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from django.utils import timezone

from game import days
from stats.queries import Attempt
from stats.totals import Ended

ONE_DAY = timedelta(days=1)


class Streak(NamedTuple):
    current: int
    best: int


class WeekDay(NamedTuple):
    day: date
    counts: bool


def left_behind(attempts: Mapping[date, Attempt]) -> list[Attempt]:
    """Daily matches that are unfinished a whole day after their first bid, newest first."""
    limit = timezone.now() - ONE_DAY
    left = (each for each in attempts.values() if each.playing and each.begun_at < limit)
    return sorted(left, reverse=True)


def winning_streak(history: Sequence[Ended], left: Iterable[Attempt]) -> Streak:
    """A match that is given up breaks it. So does one that is left, until it is finished."""
    outcomes = [(match.at, match.won) for match in history]
    outcomes += [(attempt.begun_at, False) for attempt in left]
    outcomes.sort(key=itemgetter(0))
    runs = [len(list(run)) if won else 0 for won, run in groupby(outcomes, itemgetter(1))]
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
