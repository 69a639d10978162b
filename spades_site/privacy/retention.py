"""How long data is kept. The privacy page and the manual state these figures."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from axes.models import AccessAttempt, AccessFailureLog, AccessLog
from django.contrib.sessions.models import Session
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from game.friends.models import Member, SharedTable
from game.friends.services import departures
from game.learn.models import Answer, Progress, Retry
from game.models import ForgottenPlayer, Match, Player, TakenSeat
from game.services import players
from game.views.visitor import COOKIE_AGE
from spades_site.operations.models import Tally
from spades_site.privacy.models import TransferCode

PLAYERS = timedelta(days=730)  # since the player's last move or answer
PASSERS_BY = timedelta(days=90)  # the same, if no round, lesson or puzzle was ever finished
PRACTICE_ROUNDS = timedelta(days=90)
UNUSED_TABLES = timedelta(days=30)  # shared ones that were never started
STAFF_LOGINS = timedelta(days=30)

BATCH = 200  # small deletions, so that no move waits for a lock


def expired() -> Iterator[tuple[str, QuerySet[Any]]]:
    """Each kind of row that has had its time."""
    now = timezone.now()
    played = Match.objects.filter(player=OuterRef("pk"), rounds_played__gt=0)
    learned = Progress.objects.filter(player=OuterRef("pk"), finished_at__isnull=False)
    answered = Answer.objects.filter(player=OuterRef("pk"))
    shared = TakenSeat.objects.filter(player=OuterRef("pk"), match__rounds_played__gt=0)
    yield "idle players", _idle_since(now - PLAYERS)
    nothing_finished = ~Exists(played), ~Exists(learned), ~Exists(answered), ~Exists(shared)
    yield "passers-by", _idle_since(now - PASSERS_BY).filter(*nothing_finished)
    practice = Match.objects.single_rounds().filter(moved_at__lt=now - PRACTICE_ROUNDS)
    yield "practice rounds", practice
    unused = SharedTable.objects.filter(match__begun_at=None)
    yield "unused tables", unused.filter(match__created_at__lt=now - UNUSED_TABLES)
    yield "deleted players' marks", ForgottenPlayer.objects.filter(day__lt=now - COOKIE_AGE)
    yield "transfer codes", TransferCode.objects.filter(expires_at__lt=now)
    yield "counted guesses", Tally.objects.filter(expires_at__lt=now)
    yield "staff sessions", Session.objects.filter(expire_date__lt=now)
    for log in (AccessAttempt, AccessFailureLog, AccessLog):
        yield "staff logins", log.objects.filter(attempt_time__lt=now - STAFF_LOGINS)


def delete(rows: QuerySet[Any]) -> int:
    count = 0
    while batch := list(rows.values_list("pk", flat=True)[:BATCH]):
        # Each way asks again, for a player who has just come back.
        if rows.model is Player:
            for player_id in batch:
                players.forget(player_id, if_among=rows)
        elif rows.model is Match:
            players.delete_matches(rows.filter(pk__in=batch))
        elif rows.model is SharedTable:
            departures.close_unused(rows.filter(pk__in=batch))
        else:
            rows.filter(pk__in=batch).delete()
        count += len(batch)
    return count


def _idle_since(moment: datetime) -> QuerySet[Player]:
    # A merged player only forwards an old cookie, and goes with the player that it points at.
    own = OuterRef("pk")
    signs_of_life = (
        Match.objects.filter(player=own, moved_at__gte=moment),
        Progress.objects.filter(player=own, moved_at__gte=moment),
        Answer.objects.filter(player=own, answered_at__gte=moment),
        Retry.objects.filter(analysis__match__player=own, day__gte=moment),
        TakenSeat.objects.filter(player=own, taken_at__gte=moment),
        TakenSeat.objects.filter(player=own, left_in=None, match__moved_at__gte=moment),
        Member.objects.filter(player=own, joined_at__gte=moment),
        Match.objects.shared().filter(player=own),  # it goes with the last of its people
    )
    idle = (~Exists(rows) for rows in signs_of_life)
    return Player.objects.filter(*idle, merged_into=None, created_at__lt=moment)
