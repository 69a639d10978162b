"""What Mine data shows of a player."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db.models import Count, Min, Q, QuerySet
from django.utils import timezone

from game.friends.models import Member
from game.learn.models import Answer, LessonProgress
from game.models import Player, TakenSeat
from spades_site.privacy.models import TransferCode

MOST_LISTED = 20


@dataclass(frozen=True)
class StoredData:
    exists: bool
    matches: int
    since: datetime | None
    joined: int  # other browsers that have been joined to this player
    lessons: int  # begun
    answers: int  # to puzzles
    tables: int  # shared ones
    circles: int

    @property
    def has_learned(self) -> bool:
        return bool(self.lessons or self.answers)

    @property
    def worth_keeping(self) -> bool:
        return bool(self.matches or self.tables or self.circles) or self.has_learned


def stored_data(player_id: UUID) -> StoredData:
    totals = _begun_alone(player_id).aggregate(count=Count("pk"), since=Min("match__begun_at"))
    return StoredData(
        exists=Player.objects.filter(pk=player_id).exists(),
        matches=totals["count"],
        since=totals["since"],
        joined=Player.objects.filter(merged_into=player_id).count(),
        lessons=LessonProgress.objects.filter(player_id=player_id).count(),
        answers=Answer.objects.filter(player_id=player_id).count(),
        tables=TakenSeat.objects.filter(player=player_id)
        .shared()
        .values("match")
        .distinct()
        .count(),
        circles=Member.objects.filter(player_id=player_id).count(),
    )


def seats_in_progress(player_id: UUID) -> list[TakenSeat]:
    """The player's seats in unfinished matches against the computer, the last moved first.

    After a transfer there can be two at one table, and only one of them is shown there.
    """
    playing = _begun_alone(player_id).filter(finished_at=None).select_related("match")
    return list(playing.order_by("-match__moved_at")[:MOST_LISTED])


def codes_of(player_id: UUID) -> QuerySet[TransferCode]:
    """The player's codes, with any made just before its player was merged into this one."""
    return TransferCode.objects.filter(Q(player=player_id) | Q(player__merged_into=player_id))


def open_code(player_id: UUID) -> TransferCode | None:
    return codes_of(player_id).filter(used=False, expires_at__gt=timezone.now()).first()


def _begun_alone(player_id: UUID) -> QuerySet[TakenSeat]:
    own = TakenSeat.objects.filter(player=player_id, played=True)
    return own.of_kinds(lambda traits: traits.whole_match and not traits.shared)
