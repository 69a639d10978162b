"""A player's match on a day: the one that is stored, or a first attempt that is only dealt."""

from datetime import date, timedelta
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from game import days
from game.ai.view import Level
from game.days import seeds
from game.models import DailySeed, Match, Pov, Round, TakenSeat, queries
from game.rules.scoring import SHORT_TARGET
from game.services import dealing

LEVEL, TARGET = Level.MEDIUM, SHORT_TARGET
# A daily match that runs past midnight stays at today's address while it is being played.
STILL_AT_THE_TABLE = timedelta(hours=2)
STILL_OFFERED = timedelta(days=7)  # outside Statistik, for a match that is not finished


def first_attempt(player_id: UUID, day: date) -> Round:
    seed = seeds.seed_of(day)
    match = Match.for_player(
        player_id,
        id=dealing.derived_id(player_id, seed, tag=day.toordinal()),
        kind=Match.Kind.DAILY,
        level=LEVEL,
        target=TARGET,
        seed=seed,
        day=day,
        late=day < days.today(),
    )
    return dealing.first_round(match)


def day_in_id(match_id: UUID) -> date | None:
    """The day whose first attempt could have this id."""
    ordinal = dealing.tag_of(match_id)
    if not days.FIRST_DAY.toordinal() <= ordinal <= days.today().toordinal():
        return None
    day = date.fromordinal(ordinal)
    return day if DailySeed.objects.filter(day=day).exists() else None


def of_day(player_id: UUID, day: date) -> Pov:
    return queries.pov_at_table(player_id, day) or Pov.of_host(first_attempt(player_id, day))


def of_today(player_id: UUID) -> Pov:
    today = days.today()
    yesterday = today - timedelta(days=1)
    past_midnight = _begun_attempt(player_id, yesterday).filter(
        finished_at=None, match__late=False, match__moved_at__gt=timezone.now() - STILL_AT_THE_TABLE
    )
    return of_day(player_id, yesterday if past_midnight.exists() else today)


def lately_unfinished(player_id: UUID) -> date | None:
    """The newest of the latest days whose match was begun on the day, and is not finished."""
    today = days.today()
    first = today - STILL_OFFERED
    begun = TakenSeat.objects.filter(player=player_id, played=True, finished_at=None)
    on_time = begun.filter(attempt_day__gte=first, attempt_day__lt=today, match__late=False)
    return on_time.order_by("-attempt_day").values_list("attempt_day", flat=True).first()


def status_of_today(player_id: UUID) -> str:
    """The Status of today's first attempt, or "" before the first bid."""
    return _begun_attempt(player_id, days.today()).values_list("status", flat=True).first() or ""


def today_is_open(player_id: UUID) -> bool:
    """Whether the player has yet to begin, or to finish, today's first attempt."""
    return status_of_today(player_id) in ("", Match.Status.PLAYING)


def _begun_attempt(player_id: UUID, day: date) -> QuerySet[TakenSeat]:
    return TakenSeat.objects.filter(player=player_id, attempt_day=day, played=True)
