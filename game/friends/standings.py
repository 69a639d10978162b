"""A circle's results, as one member may see them.

The cards of a day are the same for all, and stay playable in the archive. So a member sees nothing
of any day, in the month's table either, until their own first attempt at it has ended.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from django.db.models import Prefetch, QuerySet

from game import days
from game.friends.models import Member
from game.models import Match, Pov, Round

PLAYED_OUT = (Match.Status.WON, Match.Status.LOST)


class Result(NamedTuple):
    member: Member
    match: Match
    points: int | None  # toward the month's table, if the match counts

    @property
    def margin(self) -> int:
        return self.match.score_us - self.match.score_them


class RoundCell(NamedTuple):
    number: int
    points: int  # the pair's
    bid: int | None
    tricks: int


class MonthRow(NamedTuple):
    place: int
    member: Member
    days: int
    points: int


class Month(NamedTuple):
    rows: list[MonthRow]
    days_shown: int
    days_hidden: int


def own_attempt(viewer: Member, day: date) -> Match | None:
    return _attempts([viewer]).filter(day=day).first()


def is_open(viewer: Member, day: date) -> bool:
    return _attempts([viewer]).filter(day=day, finished_at__isnull=False).exists()


def ended_attempt(viewer: Member, friend: Member, day: date) -> Match | None:
    ended = _attempts([friend]).filter(day=day, finished_at__isnull=False)
    return ended.first() if is_open(viewer, day) else None


def of_day(viewer: Member, members: Sequence[Member], day: date) -> list[Result]:
    """The ended attempts, best first, with their rounds loaded."""
    if not is_open(viewer, day):
        return []
    ended = _attempts(members).filter(day=day, finished_at__isnull=False)
    rounds = Prefetch("rounds", Round.objects.order_by("number"))
    return _scored(members, ended.prefetch_related(rounds))


def cells(match: Match) -> list[RoundCell]:
    finished = (Pov.of_owner(round) for round in match.rounds.all() if round.state.board.over)
    return [
        RoundCell(pov.round.number, pov.scores[0].points, pov.board.bids[0], pov.board.won[0])
        for pov in finished
    ]


def of_month(viewer: Member, members: Sequence[Member], day: date) -> Month:
    first = day.replace(day=1)
    last = min(days.today(), (first + timedelta(days=31)).replace(day=1) - timedelta(days=1))
    ended = _attempts(members).filter(day__range=(first, last), finished_at__isnull=False)
    by_day = defaultdict(list)
    for match in ended.only("player", "day", "status", "late", "helped", "score_us", "score_them"):
        by_day[match.day].append(match)
    shown = [
        matches
        for matches in by_day.values()
        if any(match.player_id == viewer.player_id for match in matches)
    ]
    earned: dict[Member, list[int]] = {member: [] for member in members}
    for result in (result for matches in shown for result in _scored(members, matches)):
        earned[result.member] += [] if result.points is None else [result.points]
    totals = [sum(points) for points in earned.values()]
    rows = [
        MonthRow(1 + sum(other > sum(points) for other in totals), member, len(points), sum(points))
        for member, points in earned.items()
    ]
    return Month(sorted(rows, key=lambda row: row.place), len(shown), last.day - len(shown))


def _scored(members: Sequence[Member], matches: Iterable[Match]) -> list[Result]:
    """One point for playing the match out on its day, and one for each friend who did worse."""
    by_player = {member.player_id: member for member in members}
    ranks = {match: _rank(match) for match in matches}
    counted = [rank for rank in ranks.values() if rank.counts]
    return [
        Result(
            by_player[match.player_id],
            match,
            1 + sum(other < rank for other in counted) if rank.counts else None,
        )
        for match, rank in sorted(ranks.items(), key=lambda pair: pair[1], reverse=True)
    ]


class _Rank(NamedTuple):
    counts: bool
    played_out: bool
    unaided: bool
    margin: int


def _rank(match: Match) -> _Rank:
    played_out, margin = match.status in PLAYED_OUT, match.score_us - match.score_them
    return _Rank(played_out and not match.late, played_out, not match.helped, margin)


def _attempts(members: Iterable[Member]) -> QuerySet[Match]:
    return Match.objects.first_attempts().filter(player__in=[each.player_id for each in members])
