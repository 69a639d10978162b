"""Stores a change of position, but only if the match is still as it was read.

Writes that leave the position alone, such as a tip, raise no version and have guards of their own.
"""

from collections.abc import Mapping

from django.db import IntegrityError, transaction
from django.db.models import F, Model
from django.utils import timezone

from game.common.guarded_update import Update, update_both
from game.models import DailySeed, Match, Round
from game.services import players
from game.services.errors import Stale

Changes = Mapping[str, object]


def require_version(match: Match, seen_version: int) -> None:
    if seen_version != match.version:
        raise Stale


def require_no_player_change(match: Match, seen_version: int) -> None:
    """Like `require_version`, but lets the computers have moved since `seen_version`."""
    if not match.player_version <= seen_version <= match.version:
        raise Stale


def commit(
    round: Round, match_changes: Changes, round_changes: Changes, *, by_player: bool = True
) -> None:
    """Raises the version and stores the changes, inserting whatever has no row yet.

    The instances take the changes too. After Stale they are spoiled, and must be read again.
    """
    match = round.match
    read_version = match.version
    match_changes = {**match_changes, "version": read_version + 1, "moved_at": timezone.now()}
    if by_player:
        match_changes["player_version"] = read_version + 1
    _assign(match, match_changes)
    _assign(round, round_changes)
    if not match.stored:
        insert(round)
        return
    as_read = {"id": match.pk, "version": read_version}
    if round.pk and round_changes:  # every bid and card
        of_round = Update(Round, {"id": round.pk}, round_changes)
        if not update_both(Update(Match, as_read, match_changes), of_round):
            raise Stale
        return
    with transaction.atomic():
        if not Match.objects.filter(**as_read).update(**match_changes):
            raise Stale
        if round.pk is None:
            round.save(force_insert=True)


def touch(match: Match) -> None:
    """Raises the version for a change beside the position, and so locks the match."""
    if not Match.objects.filter(pk=match.pk, version=match.version).update(
        version=F("version") + 1
    ):
        raise Stale
    match.version += 1


def insert(round: Round) -> None:
    """Stores a new match with its first round, and its player if this is the first."""
    match = round.match
    try:
        with transaction.atomic():
            players.hold(match.player_id)
            # Locks the day, unless staff have just given it other cards than the player saw.
            if match.traits.dated and match.day:
                day = DailySeed.objects.filter(day=match.day, seed=match.seed)
                if not day.update(locked=True):
                    raise Stale
            match.save(force_insert=True)
            round.save(force_insert=True)
    except IntegrityError:
        raise Stale from None  # another tab made the same first move


def _assign(instance: Model, changes: Changes) -> None:
    for name, value in changes.items():
        setattr(instance, name, value)
