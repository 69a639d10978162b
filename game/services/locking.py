"""Locks on players and matches, which every write takes in one order: player, match, round.

A write that adds or deletes a match locks its player first. One that adds to a match or deletes it
locks the match.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet

from game.common.locks import wait_for_turn
from game.models import ForgottenPlayer, Match, Player
from game.services.errors import Stale


def lock_player(player_id: UUID) -> None:
    """Locks the player for the rest of the transaction, and makes the row if it is the first."""
    row = Player.objects.filter(pk=player_id).select_for_update()
    while not row.exists():
        Player.objects.bulk_create([Player(id=player_id)], ignore_conflicts=True)
        if ForgottenPlayer.marks_of(player_id).exists():
            raise Stale


def lock_unmerged_player(player_id: UUID) -> None:
    """Locks the player, or raises Stale, so that no write lands under an id that a merge left."""
    lock_player(player_id)
    if _merged_into(player_id):
        raise Stale


@contextmanager
def players_locked(*player_ids: UUID) -> Iterator[list[UUID]]:
    """A transaction with these players locked under all their ids. Gives the ids that lead."""
    with transaction.atomic():
        # Row locks deadlock when merges form a ring. They are rare enough to take turns.
        wait_for_turn("whole players")
        leading = [_merged_into(player_id) or player_id for player_id in player_ids]
        list(under_all_ids(*leading).select_for_update())
        yield leading


def lock_matches(matches: QuerySet[Match]) -> list[UUID]:
    return list(matches.select_for_update(of=["self"]).values_list("pk", flat=True))


@transaction.atomic
def delete_matches(matches: QuerySet[Match]) -> int:
    """Deletes matches that have no practice rounds, and tells how many."""
    # Django's cascade alone would lock the rounds first.
    Match.objects.filter(pk__in=(locked := lock_matches(matches))).delete()
    return len(locked)


def under_all_ids(*player_ids: UUID) -> QuerySet[Player]:
    return Player.objects.filter(Q(pk__in=player_ids) | Q(merged_into__in=player_ids))


def _merged_into(player_id: UUID) -> UUID | None:
    return Player.objects.filter(pk=player_id).values_list("merged_into", flat=True).first()
