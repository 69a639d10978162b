"""Merging two players into one, and forgetting a player."""

from datetime import datetime
from uuid import UUID

from django.db import IntegrityError, connection, transaction
from django.db.models import Q

from game.models import Match, Player

MERGE_LOCK = 0x5350414445  # any number that no other advisory lock uses
MATCHES_A_DELETION = 200  # few, so that on SQLite nobody's move waits long


def merge(leaving_id: UUID, staying_id: UUID) -> UUID:
    """Gives one player the matches of both, and returns that player's id. Safe to repeat."""
    with transaction.atomic():
        _wait_for_other_merges()
        leaving_id = successor_of(leaving_id) or leaving_id
        staying_id = successor_of(staying_id) or staying_id
        both = [Player(id=leaving_id), Player(id=staying_id)]
        Player.objects.bulk_create(both, ignore_conflicts=True)
        if leaving_id != staying_id:
            _move_matches(leaving_id, staying_id)
            left = Player.objects.filter(Q(pk=leaving_id) | Q(merged_into=leaving_id))
            left.update(merged_into=staying_id)
    return staying_id


def successor_of(player_id: UUID) -> UUID | None:
    """The player whom this one was merged into, if any."""
    merged = Player.objects.filter(pk=player_id).values_list("merged_into", flat=True)
    successor: UUID | None = merged.first()
    # A request that was under way during the merge may have begun a match under the old id.
    if successor and Match.objects.filter(player_id=player_id).exists():
        _move_matches(player_id, successor)
    return successor


def forget(player_id: UUID) -> None:
    """Deletes the player, and by cascade everything that is stored about them."""
    ids = Match.objects.filter(player_id=player_id).values_list("pk", flat=True)
    while batch := list(ids[:MATCHES_A_DELETION]):
        Match.objects.filter(pk__in=batch).delete()
    Player.objects.filter(pk=player_id).delete()


def _wait_for_other_merges() -> None:
    # Row locks deadlock when merges form a ring. They are rare enough to take turns, as all
    # writers do on SQLite.
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [MERGE_LOCK])


def _move_matches(leaving_id: UUID, staying_id: UUID, *, retry: bool = True) -> None:
    try:
        with transaction.atomic():
            _keep_earliest_first_attempts(leaving_id, staying_id)
            Match.objects.filter(player_id=leaving_id).update(player_id=staying_id)
    except IntegrityError:  # one of them began a daily match just now
        if not retry:
            raise
        _move_matches(leaving_id, staying_id, retry=False)


def _keep_earliest_first_attempts(*player_ids: UUID) -> None:
    attempts = Match.objects.first_attempts().filter(player_id__in=player_ids)
    days_seen = set()
    for attempt in sorted(attempts.only("kind", "day", "begun_at", "created_at"), key=_beginning):
        if attempt.day in days_seen:
            Match.objects.filter(pk=attempt.pk).update(kind=attempt.traits.again)
        days_seen.add(attempt.day)


def _beginning(attempt: Match) -> tuple[bool, datetime]:
    # A match that got a tip but never a bid yields to one that was played.
    return attempt.begun_at is None, attempt.begun_at or attempt.created_at
