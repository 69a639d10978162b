"""Whether the site is used: people by day, from what is stored for their own sake."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date, datetime, time
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Count, F, Min, QuerySet
from django.db.models.functions import Coalesce, Least, TruncDate
from django.utils import timezone

from game.friends.models import Member
from game.learn.models import Answer, LessonProgress
from game.models import Player, TakenSeat
from game.models.status import PLAYED_OUT

LEAST_IN_A_CIRCLE = 2  # members who play the day's match, for it to be active


class Counted(NamedTuple):
    things: int = 0
    people: int = 0


@dataclass(frozen=True)
class Use:
    date: date
    new: int
    returning: int
    counted: list[Counted]  # lessons that were finished, answers to puzzles, and shared tables
    circles: int

    @property
    def people(self) -> int:
        return self.new + self.returning


def by_day(days: list[date]) -> list[Use]:
    start = timezone.make_aware(datetime.combine(min(days), time()))
    seats = TakenSeat.objects.filter(played=True)
    lessons = _dated(LessonProgress.objects.all(), "finished_at", start)
    answers = _dated(Answer.objects.all(), "answered_at", start)
    begun = _dated(seats, "match__begun_at", start)
    ended = _dated(seats.filter(status__in=PLAYED_OUT), "finished_at", start)
    pairs = (each.values_list("date", "player") for each in (lessons, answers, begun, ended))
    first_days, active = _first_days(start), defaultdict(set)
    for day, player in next(pairs).union(*pairs).iterator():
        active[day].add(player)
    new, circles = Counter(first_days.values()), _active_circles(min(days))
    shared = _dated(TakenSeat.objects.shared(), "match__begun_at", start)
    counts = _counted(lessons), _counted(answers), _counted(shared, "match__table__invitation")
    return [
        Use(
            day,
            new[day],
            sum(first_days.get(player) != day for player in active[day]),
            [each.get(day, Counted()) for each in counts],
            circles[day],
        )
        for day in days
    ]


def _dated(rows: QuerySet[Any], moment: str, start: datetime) -> QuerySet[Any]:
    dated: QuerySet[Any] = rows.annotate(date=TruncDate(moment))
    return dated.filter(**{f"{moment}__gte": start})


def _counted(rows: QuerySet[Any], thing: str = "pk") -> dict[date, Counted]:
    counts = {"things": Count(thing, distinct=True), "people": Count("player", distinct=True)}
    by_date = rows.values("date").annotate(**counts).values_list("date", *counts)
    return {day: Counted(things, people) for day, things, people in by_date}


def _first_days(start: datetime) -> dict[UUID, date]:
    """The first day of each who has come since `start`. Joined browsers count from the earliest."""
    people = Player.objects.filter(merged_into=None, created_at__gte=start)
    earliest = Least("created_at", Coalesce(Min("former_selves__created_at"), "created_at"))
    firsts = people.annotate(first=earliest).values_list("pk", "first")
    return {pk: timezone.localdate(first) for pk, first in firsts}


def _active_circles(first: date) -> Counter[date]:
    day = F("player__taken_seats__attempt_day")
    played = Member.objects.filter(
        player__taken_seats__attempt_day__gte=first,
        player__taken_seats__played=True,
        player__taken_seats__match__late=False,
        joined_at__date__lte=day,
    )
    sizes = played.values("circle", day=day).annotate(members=Count("pk"))
    return Counter(row["day"] for row in sizes if row["members"] >= LEAST_IN_A_CIRCLE)
