"""A circle's results, as one member may see them.

The cards of a day are the same for all, and stay playable in the archive. So a member sees nothing
of a day's scores and cards until their own first attempt at it has ended.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from django.db.models import Prefetch, QuerySet

from game import days
from game.friends.models import Member
from game.models import Pov, Round, TakenSeat

RANKED_BY = "player", "attempt_day", "status", "score_us", "score_them"


class Result(NamedTuple):
    member: Member
    seat: TakenSeat
    points: int | None  # toward the month's table, if the match counts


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
    until: date | None  # the last day that it counts. None on the month's first


def own_attempt(viewer: Member, day: date) -> TakenSeat | None:
    return _attempts([viewer]).filter(attempt_day=day).first()


def is_open(viewer: Member, day: date) -> bool:
    return _attempts([viewer]).filter(attempt_day=day, finished_at__isnull=False).exists()


def ended_attempt(viewer: Member, friend: Member, day: date) -> TakenSeat | None:
    ended = _attempts([friend]).filter(attempt_day=day, finished_at__isnull=False)
    return ended.first() if is_open(viewer, day) else None


def of_day(viewer: Member, members: Sequence[Member], day: date) -> list[Result]:
    """The ended attempts, best first, with their rounds loaded."""
    if not is_open(viewer, day):
        return []
    ended = _attempts(members).filter(attempt_day=day, finished_at__isnull=False)
    rounds = Prefetch("match__rounds", Round.objects.order_by("number"))
    return _scored(members, ended.prefetch_related(rounds))


def cells(seat: TakenSeat) -> list[RoundCell]:
    finished = (Pov(each, seat.number) for each in seat.match.rounds.all() if each.state.board.over)
    return [
        RoundCell(pov.round.number, pov.scores[0].points, pov.board.bids[0], pov.board.won[0])
        for pov in finished
    ]


def of_month(members: Sequence[Member], day: date) -> Month:
    """The table of the day's month, from the days that are over.

    It shows no score and no card, and so is the same for all.
    """
    first, yesterday = day.replace(day=1), days.today() - timedelta(days=1)
    last = min(yesterday, (first + timedelta(days=31)).replace(day=1) - timedelta(days=1))
    ended = _attempts(members).filter(attempt_day__range=(first, last), finished_at__isnull=False)
    by_day = defaultdict(list)
    for seat in ended.only(*RANKED_BY, "match__late", "match__helped"):
        by_day[seat.attempt_day].append(seat)
    earned: dict[Member, list[int]] = {member: [] for member in members}
    for result in (result for seats in by_day.values() for result in _scored(members, seats)):
        earned[result.member] += [] if result.points is None else [result.points]
    totals = [sum(points) for points in earned.values()]
    rows = [
        MonthRow(1 + sum(other > sum(points) for other in totals), member, len(points), sum(points))
        for member, points in earned.items()
    ]
    return Month(sorted(rows, key=lambda row: row.place), last if last >= first else None)


def _scored(members: Sequence[Member], seats: Iterable[TakenSeat]) -> list[Result]:
    """The seats' results, best first, with their points.

    One point is for playing the match out on its day, and one for each friend who did worse.
    """
    by_player = {member.player_id: member for member in members}
    ranks = {seat: _rank(seat) for seat in seats}
    counted = [rank for rank in ranks.values() if rank.counts]
    return [
        Result(
            by_player[seat.player_id],
            seat,
            1 + sum(other < rank for other in counted) if rank.counts else None,
        )
        for seat, rank in sorted(ranks.items(), key=lambda pair: pair[1], reverse=True)
    ]


class _Rank(NamedTuple):
    counts: bool
    played_out: bool
    unaided: bool
    margin: int


def _rank(seat: TakenSeat) -> _Rank:
    match = seat.match
    return _Rank(seat.played_out and not match.late, seat.played_out, not match.helped, seat.margin)


def _attempts(members: Iterable[Member]) -> QuerySet[TakenSeat]:
    theirs = TakenSeat.objects.filter(player__in=[each.player_id for each in members])
    return theirs.select_related("match")
