"""Every read behind the statistics. None of them grows into more queries with more matches."""

from datetime import date, datetime
from typing import NamedTuple
from uuid import UUID

from django.db.models import Count, F, QuerySet
from django.db.models.expressions import CombinedExpression

from game.models import Match
from stats.totals import COUNTERS, Ended

PLAYED_OUT = (Match.Status.WON, Match.Status.LOST)


class Attempt(NamedTuple):
    """A player's first attempt at a day's match."""

    day: date
    status: str
    late: bool
    helped: bool
    margin: int
    begun_at: datetime

    @property
    def playing(self) -> bool:
        return self.status == Match.Status.PLAYING

    @property
    def counts_for_its_day(self) -> bool:
        return self.status in PLAYED_OUT and not self.late


def ended_matches(player_id: UUID) -> QuerySet[Match]:
    """The matches that count, newest first: never a replay or a practice round."""
    return (
        Match.objects.filter(player_id=player_id, kind__in=[Match.Kind.ORDINARY, Match.Kind.DAILY])
        .exclude(status=Match.Status.PLAYING)
        .order_by("-finished_at", "-id")
    )


def history(player_id: UUID) -> list[Ended]:
    """The matches that count, oldest first."""
    rows = ended_matches(player_id).values_list("finished_at", "level", "status", *COUNTERS)
    won = Match.Status.WON.value
    return [Ended(row[0], row[1], row[2] == won, row[3:]) for row in rows.reverse()]


def first_attempts(player_id: UUID) -> QuerySet[Match]:
    return Match.objects.filter(player_id=player_id, kind=Match.Kind.DAILY)


def attempts(player_id: UUID) -> dict[date, Attempt]:
    """The days on which the player has made a bid. A tip alone begins nothing."""
    rows = (
        first_attempts(player_id)
        .filter(begun_at__isnull=False)
        .values_list("day", "status", "late", "helped", _margin(), "begun_at")
    )
    return {attempt.day: attempt for attempt in map(Attempt._make, rows)}


def results() -> QuerySet[Match]:
    """The first attempts that are compared. The index results_by_day has this very condition."""
    return Match.objects.filter(kind=Match.Kind.DAILY, late=False, status__in=PLAYED_OUT)


def margins_of_day(day: date) -> dict[bool, dict[int, int]]:
    """How many ended with each margin, without help (False) and with it (True)."""
    rows = results().filter(day=day).values_list("helped", _margin()).annotate(n=Count("*"))
    margins: dict[bool, dict[int, int]] = {False: {}, True: {}}
    for helped, margin, players in rows:
        margins[helped][margin] = players
    return margins


def _margin() -> CombinedExpression:
    return F("score_us") - F("score_them")
