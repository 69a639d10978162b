"""The statistics' reads of matches. None of them grows into more queries with more matches."""

from bisect import bisect
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Count, F, Q, QuerySet, Sum
from django.db.models.functions import TruncDate
from django.utils import timezone

from game.models import Match, TakenSeat
from game.models.status import PLAYED_OUT, Status
from game.models.taken_seat import SeatQuerySet
from stats.totals import COUNTERS, Share, Totals

# A day's match can be walked away from, where an ordinary one has to be given up. One from the
# archive may be tried and left.
LEFT_BEHIND_AFTER = timedelta(hours=24)

Margins = dict[bool, dict[int, int]]

_WON = Q(status=Status.WON)
_ENDED = Q(finished_at__isnull=False)
_MARGIN = F("score_us") - F("score_them")


class Ended(NamedTuple):
    day: date
    totals: Totals


class Attempt(NamedTuple):
    """A player's first attempt at a day's match."""

    status: str
    late: bool
    helped: bool
    margin: int
    begun_at: datetime

    @property
    def playing(self) -> bool:
        return self.status == Status.PLAYING

    @property
    def left_behind(self) -> bool:
        return self.playing and not self.late and timezone.now() - self.begun_at > LEFT_BEHIND_AFTER

    @property
    def counts_for_its_day(self) -> bool:
        return self.status in PLAYED_OUT and not self.late


def ended_seats(player_id: UUID) -> QuerySet[TakenSeat]:
    """The player's ended seats for the list of matches, with friends too, newest first."""
    ended = _own(player_id).with_new_cards().filter(_ENDED)
    return ended.prefetch_related("match").order_by("-finished_at", "-pk")


def seats_in_progress(player_id: UUID, most: int) -> QuerySet[TakenSeat]:
    """The player's seats in the matches that count and go on, the last played first."""
    playing = _own(player_id).counted().filter(~_ENDED, played=True)
    return playing.order_by("-match__moved_at")[:most]


def latest_seats(player_id: UUID, most: int, **among: bool) -> QuerySet[TakenSeat]:
    """The player's latest seats with new cards.

    They are the `most` that ended last, and as many that go on, however long ago begun.
    """
    own = _own(player_id).with_new_cards().filter(**among).values("pk")
    ended = own.filter(_ENDED).order_by("-finished_at")[:most]
    playing = own.filter(~_ENDED).order_by("-match__moved_at")[:most]
    return TakenSeat.objects.filter(pk__in=[row["pk"] for row in (*ended, *playing)])


def totals_by_level(player_id: UUID) -> dict[str, Totals]:
    levels = _own(player_id).counted().filter(_ENDED).values("level")
    sums = {f"all_{name}": Sum(name) for name in COUNTERS}
    wins = {
        "wins": Count("pk", filter=_WON),
        "helped_wins": Count("pk", filter=_WON & Q(helped=True)),
    }
    rows = levels.annotate(matches=Count("*"), **wins, **sums)
    return {row[0]: Totals(*row[1:]) for row in rows.values_list("level", "matches", *wins, *sums)}


def wins_apart(player_id: UUID) -> tuple[Share, Share]:
    """The shares won with friends by the standard rules, and by house rules. No match is in two."""
    own = _own(player_id)
    ended = (own.shared() | own.filter(by_house_rules=True)).with_new_cards().filter(_ENDED)
    rows = ended.values_list("by_house_rules").annotate(
        won=Count("pk", filter=_WON), whole=Count("*")
    )
    shares = {by_house_rules: Share(won, whole) for by_house_rules, won, whole in rows}
    return shares.get(False, Share(0, 0)), shares.get(True, Share(0, 0))


def newest_ended(player_id: UUID, most: int) -> list[Ended]:
    newest = _own(player_id).counted().filter(_ENDED).order_by("-finished_at", "-pk")
    rows = newest.annotate(won=_WON).values_list(TruncDate("finished_at"), "won", *COUNTERS)
    return [Ended(day, Totals(1, won, 0, *counts)) for day, won, *counts in rows[:most]]


def outcomes(player_id: UUID, attempts: Iterable[Attempt]) -> list[bool]:
    """Whether each match was won, oldest first. One left behind is not, until it is finished."""
    ended = _own(player_id).counted().filter(_ENDED).order_by("finished_at", "pk")
    won = [status == Status.WON for status in ended.values_list("status", flat=True)]
    if left := sorted((each.begun_at for each in attempts if each.left_behind), reverse=True):
        times: list[Any] = list(ended.values_list("finished_at", flat=True))  # slow, and seldom
        for begun_at in left:
            won.insert(bisect(times, begun_at), False)
    return won


def first_attempt_and_replay(
    player_id: UUID, day: date
) -> tuple[TakenSeat | None, TakenSeat | None]:
    """The player's first attempt at a day, and the newest replay in which they have bid."""
    of_day = _own(player_id).at_table(day).order_by("-taken_at", "-pk")
    first = next((each for each in of_day if each.attempt_day), None)
    return first, next((each for each in of_day if each is not first and each.played), None)


def attempts(player_id: UUID) -> dict[date, Attempt]:
    """The player's first attempts with a bid made, by day. A tip alone begins nothing."""
    begun = _own(player_id).first_attempts().filter(played=True)
    results = {row[0]: row[1:] for row in begun.values_list("match", "status", _MARGIN)}
    # By their ids. For a join, Postgres would read everybody's matches.
    marks = Match.objects.filter(pk__in=results).values_list(
        "pk", "day", "late", "helped", "begun_at"
    )
    found = {}
    for pk, day, late, helped, begun_at in marks:
        assert day
        assert begun_at
        status, margin = results[pk]
        found[day] = Attempt(status, late, helped, margin, begun_at)
    return found


def margins_of_day(day: date) -> Margins:
    """How many ended with each margin, without help (False) and with it (True)."""
    results = TakenSeat.objects.filter(attempt_day=day, match__late=False, status__in=PLAYED_OUT)
    rows = results.values_list("match__helped", _MARGIN).annotate(players=Count("*"))
    margins: Margins = {False: {}, True: {}}
    for helped, margin, players in rows:
        margins[helped][margin] = players
    return margins


def _own(player_id: UUID) -> SeatQuerySet:
    return TakenSeat.objects.filter(player=player_id)
