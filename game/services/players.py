"""Merging two players into one, and forgetting a player."""

from datetime import datetime
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import Q

from game.models import Match, Player


def merge(leaving_id: UUID, staying_id: UUID) -> UUID:
    """Gives one player the matches of both, and returns that player's id. Safe to repeat."""
    with transaction.atomic():
        ids = sorted({leaving_id, staying_id})  # one order, so crossing merges cannot deadlock
        Player.objects.bulk_create([Player(id=each) for each in ids], ignore_conflicts=True)
        both = Player.objects.filter(pk__in=ids).order_by("pk").select_for_update(no_key=True)
        successors = {player.pk: player.merged_into_id or player.pk for player in both}
        if any(successor != each for each, successor in successors.items()):
            return merge(successors[leaving_id], successors[staying_id])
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
    Player.objects.filter(pk=player_id).delete()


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
    attempts = Match.objects.filter(player_id__in=player_ids, kind=Match.Kind.DAILY)
    days_seen, later = set(), []
    for attempt in sorted(attempts.only("day", "begun_at", "created_at"), key=_beginning):
        if attempt.day in days_seen:
            later.append(attempt.pk)
        days_seen.add(attempt.day)
    Match.objects.filter(pk__in=later).update(kind=Match.Kind.REPLAY)


def _beginning(attempt: Match) -> tuple[bool, datetime]:
    # A match that got a tip but never a bid yields to one that was played.
    return attempt.begun_at is None, attempt.begun_at or attempt.created_at
