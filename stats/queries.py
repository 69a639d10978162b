"""Every read behind the statistics. None of them grows into more queries with more matches."""

from datetime import date, timedelta
from typing import NamedTuple
from uuid import UUID

from django.db.models import Count, F, Q, QuerySet, Sum
from django.db.models.functions import Coalesce, TruncDate
from django.utils import timezone

from game.models import Match, Round
from game.models.match import is_first_attempt
from stats.totals import COUNTERS, Totals

PLAYED_OUT = (Match.Status.WON, Match.Status.LOST)
# A daily match can be walked away from, where an ordinary one has to be given up.
LEFT_BEHIND_AFTER = timedelta(hours=24)

Margins = dict[bool, dict[int, int]]

_WON = Q(status=Match.Status.WON)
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
    left_behind: bool

    @property
    def playing(self) -> bool:
        return self.status == Match.Status.PLAYING

    @property
    def counts_for_its_day(self) -> bool:
        return self.status in PLAYED_OUT and not self.late


def ended_matches(player_id: UUID) -> QuerySet[Match]:
    """The matches that count, newest first."""
    return _counted_matches(player_id).filter(_ENDED).order_by("-finished_at")


def rounds_in_progress(player_id: UUID, most: int) -> QuerySet[Round]:
    """The newest round of each match that counts and goes on, the last played first."""
    playing = _counted_matches(player_id).filter(~_ENDED, begun_at__isnull=False)
    rounds = Round.objects.filter(match__in=playing, number=F("match__round_number"))
    return rounds.select_related("match").order_by("-match__moved_at")[:most]


def totals_by_level(player_id: UUID) -> dict[str, Totals]:
    levels = ended_matches(player_id).order_by().values("level")
    sums = {f"all_{name}": Sum(name) for name in COUNTERS}
    rows = levels.annotate(matches=Count("*"), wins=Count("status", filter=_WON), **sums)
    return {row[0]: Totals(*row[1:]) for row in rows.values_list("level", "matches", "wins", *sums)}


def newest_ended(player_id: UUID, most: int) -> list[Ended]:
    newest = ended_matches(player_id).annotate(won=_WON)
    rows = newest.values_list(TruncDate("finished_at"), "won", *COUNTERS)
    return [Ended(day, Totals(1, *counts)) for day, *counts in rows[:most]]


def outcomes(player_id: UUID) -> list[bool]:
    """Whether each match was won, oldest first. One left behind is not, until it is finished."""
    decided = _counted_matches(player_id).filter(_ENDED | _left_behind())
    in_order = decided.order_by(Coalesce("finished_at", "begun_at"))
    won = Match.Status.WON.value
    return [status == won for status in in_order.values_list("status", flat=True)]


def first_attempt_and_replay(player_id: UUID, day: date) -> tuple[Match | None, Match | None]:
    """The replay is the newest one."""
    of_day = list(Match.objects.filter(player_id=player_id).at_table(day).order_by("-created_at"))
    first = next((each for each in of_day if each.traits.first_attempt), None)
    return first, next((each for each in of_day if each is not first), None)


def attempts(player_id: UUID) -> dict[date, Attempt]:
    """The days on which the player has made a bid. A tip alone begins nothing."""
    begun = _first_attempts(player_id).filter(begun_at__isnull=False).annotate(left=_left_behind())
    rows = begun.values_list("day", "status", "late", "helped", _MARGIN, "left")
    return {day: Attempt(*attempt) for day, *attempt in rows}


def margins_of_day(day: date) -> Margins:
    """How many ended with each margin, without help (False) and with it (True)."""
    # The index results_by_day has this very condition.
    results = Match.objects.first_attempts().filter(late=False, status__in=PLAYED_OUT)
    rows = results.filter(day=day).values_list("helped", _MARGIN).annotate(players=Count("*"))
    margins: Margins = {False: {}, True: {}}
    for helped, margin, players in rows:
        margins[helped][margin] = players
    return margins


def _counted_matches(player_id: UUID) -> QuerySet[Match]:
    return Match.objects.counted().filter(player_id=player_id)


def _first_attempts(player_id: UUID) -> QuerySet[Match]:
    return Match.objects.first_attempts().filter(player_id=player_id)


def _left_behind() -> Q:
    long_ago = timezone.now() - LEFT_BEHIND_AFTER
    return is_first_attempt() & Q(status=Match.Status.PLAYING, begun_at__lt=long_ago)
