"""Holding, merging and forgetting players.

Writes take their locks in one order: player, match, round. One that adds or deletes a match holds
its player first, and one that adds to a match or deletes it holds the match.
"""

import math
from collections.abc import Callable, Iterator, Set
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from uuid import UUID, uuid4

from django.db import DatabaseError, transaction
from django.db.models import F, Q, QuerySet, Value
from django.db.models.functions import Coalesce
from django.utils import timezone

from game.common.locks import wait_for_turn
from game.models import ForgottenPlayer, Match, Player
from game.services.errors import Stale

VISIT_LASTS = timedelta(hours=1)  # so that few pages write
MATCHES_A_DELETION = 200  # few, so that on SQLite nobody's move waits long
# Other apps' parts of a merge. Each is given the leaving and the staying id, with both held.
ON_MERGE: list[Callable[[UUID, UUID], None]] = []
# Their parts of a deletion, for what a cascade cannot do. Each is given the id, which is held.
ON_FORGET: list[Callable[[UUID], None]] = []


def hold(player_id: UUID) -> None:
    """Locks the player for the rest of the transaction, and makes the row if it is the first."""
    row = Player.objects.filter(pk=player_id).select_for_update()
    while not row.exists():
        Player.objects.bulk_create([Player(id=player_id)], ignore_conflicts=True)
        if ForgottenPlayer.marks_of(player_id).exists():
            raise Stale


def hold_unmerged(player_id: UUID) -> None:
    """For a write that must not land under an id which a merge has just left."""
    hold(player_id)
    if _merged_into(player_id):
        raise Stale


@contextmanager
def holding_whole(*player_ids: UUID) -> Iterator[list[UUID]]:
    """A transaction with these players held under all their ids. Gives the ids that lead."""
    with transaction.atomic():
        # Row locks deadlock when merges form a ring. They are rare enough to take turns.
        wait_for_turn("whole players")
        leading = [_merged_into(player_id) or player_id for player_id in player_ids]
        list(_under_all_ids(*leading).select_for_update())
        yield leading


def merge(leaving_id: UUID, staying_id: UUID) -> UUID:
    """Gives one player the matches of both, and returns that player's id. Safe to repeat."""
    with holding_whole(leaving_id, staying_id) as (leaving_id, staying_id):
        hold(leaving_id)
        hold(staying_id)
        if leaving_id != staying_id:
            _move_matches(leaving_id, staying_id)
            for move_the_rest in ON_MERGE:
                move_the_rest(leaving_id, staying_id)
            _under_all_ids(leaving_id).update(merged_into=staying_id)
    return staying_id


def note_visit(player_id: UUID) -> UUID | None:
    """Gives the id that takes over from this one, if any: after a merge, or after deletion."""
    now = timezone.now()
    own = Player.objects.filter(pk=player_id)
    deleted = ForgottenPlayer.marks_of(player_id).values_list(Value(uuid4()), Value(now))
    found = own.values_list("merged_into", Coalesce("seen_at", "created_at")).union(deleted)
    successor: UUID | None = next((each for each, _ in found if each), None)
    if successor or any(now - seen_at > VISIT_LASTS for _, seen_at in found):
        # A page opens even if nothing can be stored.
        with suppress(DatabaseError), transaction.atomic():
            Player.objects.filter(pk=successor or player_id).update(seen_at=now)
    # A request that was under way during the merge may have begun a match under the old id.
    if successor and Match.objects.filter(player_id=player_id).exists():
        with holding_whole(player_id) as (leading,):
            _move_matches(player_id, leading)
    return successor


def forget(player_id: UUID, *, if_among: QuerySet[Player] | None = None) -> bool:
    """Deletes the player, and by cascade all that is stored about them. False: there was none."""
    while True:
        with holding_whole(player_id) as (player_id,):
            selves = _under_all_ids(player_id)
            # Practice rounds first, or the cascade would reach them without their locks.
            matches = Match.objects.filter(player__in=list(selves))
            first = matches.order_by(F("practice_of").asc(nulls_last=True))[:MATCHES_A_DELETION]
            batch = _locked(first)
            if if_among is not None and not if_among.filter(pk=player_id).exists():
                return False
            Match.objects.filter(pk__in=batch).delete()
            if len(batch) < MATCHES_A_DELETION:
                for step_out in ON_FORGET:
                    step_out(player_id)
                gone = [ForgottenPlayer.of(each.pk) for each in selves.all()]
                ForgottenPlayer.objects.bulk_create(gone, ignore_conflicts=True)
                selves.delete()
                return bool(gone)


def marked_by(digests: Set[str]) -> list[UUID]:
    """The stored players that these marks say are deleted. Only a restore leaves any."""
    stored = Player.objects.values_list("pk", flat=True).iterator() if digests else []
    return [each for each in stored if not digests.isdisjoint(ForgottenPlayer.digests(each))]


@transaction.atomic
def delete_matches(matches: QuerySet[Match]) -> int:
    """For matches without practice rounds. Django's cascade alone would lock the rounds first."""
    Match.objects.filter(pk__in=(locked := _locked(matches))).delete()
    return len(locked)


def _locked(matches: QuerySet[Match]) -> list[UUID]:
    return list(matches.select_for_update().values_list("pk", flat=True))


def _merged_into(player_id: UUID) -> UUID | None:
    return Player.objects.filter(pk=player_id).values_list("merged_into", flat=True).first()


def _under_all_ids(*player_ids: UUID) -> QuerySet[Player]:
    return Player.objects.filter(Q(pk__in=player_ids) | Q(merged_into__in=player_ids))


def _move_matches(leaving_id: UUID, staying_id: UUID) -> None:
    _keep_one_first_attempt_a_day(leaving_id, staying_id)
    Match.objects.filter(player_id=leaving_id).update(player_id=staying_id)


def _keep_one_first_attempt_a_day(*player_ids: UUID) -> None:
    # Locked, or one could be played out between being judged and being set aside.
    attempts = Match.objects.first_attempts().filter(player_id__in=player_ids).select_for_update()
    days_seen = set()
    for attempt in sorted(attempts, key=_claim_to_count):
        if attempt.day in days_seen:
            Match.objects.filter(pk=attempt.pk).update(kind=attempt.traits.again)
        days_seen.add(attempt.day)


def _claim_to_count(attempt: Match) -> tuple[float, bool, datetime]:
    """The least counts: one that was played out, else the furthest, and of equals the earliest."""
    played_out = attempt.status in (Match.Status.WON, Match.Status.LOST)
    reach = math.inf if played_out else attempt.round_number
    return -reach, attempt.begun_at is None, attempt.begun_at or attempt.created_at
