"""Holding, merging and forgetting players.

Writes take their locks in one order: player, match, round. One that adds or deletes a match holds
its player first, and one that adds to a match or deletes it holds the match.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from uuid import UUID, uuid4

from django.db import transaction
from django.db.models import F, Q, QuerySet, Value

from game.common.locks import wait_for_turn
from game.models import ForgottenPlayer, Match, Player
from game.services.errors import Stale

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
        if ForgottenPlayer.includes(player_id):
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


def successor_of(player_id: UUID) -> UUID | None:
    """The id that takes over from this one, if any: after a merge, or a new one after deletion."""
    merged = Player.objects.filter(pk=player_id).values_list("merged_into")
    deleted = ForgottenPlayer.objects.filter(pk=ForgottenPlayer.of(player_id).pk)
    found = merged.union(deleted.values_list(Value(uuid4())))
    successor: UUID | None = next((each for (each,) in found if each), None)
    # A request that was under way during the merge may have begun a match under the old id.
    if successor and Match.objects.filter(player_id=player_id).exists():
        with holding_whole(player_id) as (leading,):
            _move_matches(player_id, leading)
    return successor


def forget(player_id: UUID, *, if_among: QuerySet[Player] | None = None) -> None:
    """Deletes the player, and by cascade everything that is stored about them."""
    while True:
        with holding_whole(player_id) as (player_id,):
            selves = _under_all_ids(player_id)
            # Practice rounds first, or the cascade would reach them without their locks.
            matches = Match.objects.filter(player__in=list(selves))
            first = matches.order_by(F("practice_of").asc(nulls_last=True))[:MATCHES_A_DELETION]
            batch = _locked(first)
            if if_among is not None and not if_among.filter(pk=player_id).exists():
                return
            Match.objects.filter(pk__in=batch).delete()
            if len(batch) < MATCHES_A_DELETION:
                for step_out in ON_FORGET:
                    step_out(player_id)
                gone = [ForgottenPlayer.of(each.pk) for each in selves.all()]
                ForgottenPlayer.objects.bulk_create(gone, ignore_conflicts=True)
                selves.delete()
                return


@transaction.atomic
def delete_matches(matches: QuerySet[Match]) -> None:
    """For matches without practice rounds. Django's cascade alone would lock the rounds first."""
    Match.objects.filter(pk__in=_locked(matches)).delete()


def _locked(matches: QuerySet[Match]) -> list[UUID]:
    return list(matches.select_for_update().values_list("pk", flat=True))


def _merged_into(player_id: UUID) -> UUID | None:
    return Player.objects.filter(pk=player_id).values_list("merged_into", flat=True).first()


def _under_all_ids(*player_ids: UUID) -> QuerySet[Player]:
    return Player.objects.filter(Q(pk__in=player_ids) | Q(merged_into__in=player_ids))


def _move_matches(leaving_id: UUID, staying_id: UUID) -> None:
    _keep_earliest_first_attempts(leaving_id, staying_id)
    Match.objects.filter(player_id=leaving_id).update(player_id=staying_id)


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
