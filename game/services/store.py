"""Stores a change of position, but only if the match is still as it was read.

Writes that leave the position alone, such as a tip, raise no version and have guards of their own.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import Model
from django.utils import timezone

from game.models import DailySeed, Match, Round
from game.services import locking
from game.services.errors import Stale

Values = dict[str, Any]  # by field name
# Other apps' work once a round with new cards is final. Each is given the id of a person in it.
ON_FINAL_ROUND: list[Callable[[UUID], None]] = []


@dataclass
class Change:
    """New values for a match, its round and its seats, which are stored together or not at all."""

    match: Values = field(default_factory=dict)
    round: Values = field(default_factory=dict)
    seats: dict[int, Values] = field(default_factory=lambda: defaultdict(dict))  # by number
    by_player: bool = True


def require_version(match: Match, seen_version: int) -> None:
    if seen_version != match.version:
        raise Stale


def require_no_player_change(match: Match, seen_version: int) -> None:
    """Raises Stale if the match has changed since `seen_version`, other than by the computers."""
    if not match.player_version <= seen_version <= match.version:
        raise Stale


def commit(round: Round, change: Change) -> None:
    """Raises the version and stores the change, inserting whatever has no row yet.

    The instances take the change too. After Stale they are spoiled, and must be read again.
    """
    match = round.match
    read_version = match.version
    change.match |= {"version": read_version + 1, "moved_at": timezone.now()}
    if change.by_player:
        change.match["player_version"] = read_version + 1
    rows: list[tuple[Model, Values]] = [(round, change.round)]
    rows += [(seat, change.seats[seat.number]) for seat in match.seats if not seat.has_left]
    for row, values in [(match, change.match), *rows]:
        vars(row).update(values)
    if not match.stored:
        insert(round)
        return
    with transaction.atomic():
        if not Match.objects.filter(pk=match.pk, version=read_version).update(**change.match):
            raise Stale
        for row, values in rows:
            if row.pk is None:
                row.save(force_insert=True)
            elif values:
                type(row)._default_manager.filter(pk=row.pk).update(**values)
    for seat in match.seats if match.traits.new_cards else ():
        if "closed" in change.round or "rounds_played" in change.seats[seat.number]:
            for follow_up in ON_FINAL_ROUND:
                follow_up(seat.player_id)


def touch(match: Match) -> None:
    """Raises the version for a change beside the position, and so locks the match."""
    as_read = Match.objects.filter(pk=match.pk, version=match.version)
    match.version += 1
    if not as_read.update(version=match.version):
        raise Stale


def insert(round: Round) -> None:
    """Stores a new match with its seats and first round, and a player for whom it is the first."""
    match = round.match
    seats = match.seats
    try:
        with transaction.atomic():
            for seat in seats:
                locking.lock_player(seat.player_id)
            # Locks the day, unless staff have just given it other cards than the player saw.
            if match.day:
                day = DailySeed.objects.filter(day=match.day, seed=match.seed)
                if not day.update(locked=True):
                    raise Stale
            for row in (match, *seats, round):
                row.save(force_insert=True)
    except IntegrityError:
        raise Stale from None  # another tab made the same first move
