"""The figures of the admin's overview, and of the health check."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from django.db.models import Count, F, Q, Sum
from django.db.models.functions import TruncDate
from django.utils import timezone

from game import days
from game.ai.view import Level
from game.models import Match, Round
from game.models.status import PLAYED_OUT

DAYS = 30
LATELY = timedelta(minutes=5)
JUST_NOW = timedelta(minutes=2)
LATEST_MOVES = 12
FEWEST_STAND_INS = 3  # a lost job now and then is no alarm


@dataclass(frozen=True)
class Day:
    """The matches that began on one day, with all their moves."""

    date: date
    matches: int = 0
    finished: int = 0
    daily: int = 0
    hard: int = 0
    moves: int = 0  # Svær's, stand-ins included
    wait_ms: int = 0
    stand_ins: int = 0

    @property
    def mean_wait_ms(self) -> int | None:
        return round(self.wait_ms / self.moves) if self.moves else None

    @property
    def stand_in_percent(self) -> float:
        return 100 * self.stand_ins / self.moves if self.moves else 0


def recent_days() -> list[Day]:
    """The figures of each recent day, newest first, with the days on which nobody played."""
    dates = [days.today() - timedelta(days=ago) for ago in range(DAYS)]
    start = timezone.make_aware(datetime.combine(dates[-1], time()))
    whole = Match.objects.filter(kind__in=Match.Kind.where(lambda traits: traits.whole_match))
    by_day = whole.filter(begun_at__gte=start).values(date=TruncDate("begun_at"))
    first_attempts = Q(kind__in=Match.Kind.where(lambda traits: traits.first_attempt))
    rows = by_day.annotate(
        matches=Count("pk"),
        finished=Count("pk", filter=Q(status__in=PLAYED_OUT)),
        daily=Count("pk", filter=first_attempts),
        hard=Count("pk", filter=Q(level=Level.HARD)),
        moves=Sum("hard_moves"),
        wait_ms=Sum("hard_wait_ms"),
        stand_ins=Sum("stand_in_moves"),
    )
    found = {row["date"]: Day(**row) for row in rows}
    return [found.get(each, Day(each)) for each in dates]


def tables_now() -> dict[str, int]:
    moving = Match.objects.filter(
        status=Match.Status.PLAYING, moved_at__gte=timezone.now() - LATELY
    )
    return moving.aggregate(
        playing=Count("pk"),
        hard=Count("pk", filter=Q(level=Level.HARD)),
        with_stand_in=Count("pk", filter=Q(standing_in=True)),
    )


def stand_in_share() -> float:
    """The stand-in's share of the computers' moves in the last three tricks at live Svær tables."""
    now = timezone.now()
    rounds = Round.objects.filter(
        match__created_at__gte=now - timedelta(days=1),  # this has an index, and moved_at has not
        match__moved_at__gte=now - JUST_NOW,
        match__level=Level.HARD,
        number=F("match__round_number"),
    )
    moves = stand_ins = 0
    for round in rounds.only("moves", "stand_ins")[:200]:
        made = len(round.moves.split())
        moves += min(made, LATEST_MOVES)
        stand_ins += sum(place >= made - LATEST_MOVES for place in round.stand_in_places)
    return stand_ins / (0.75 * moves) if moves and stand_ins >= FEWEST_STAND_INS else 0
