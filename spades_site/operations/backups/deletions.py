"""Deletes again the players that a restore has brought back."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import Any
from uuid import UUID

from django.apps.registry import Apps
from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models import F
from django.utils import timezone

from game.common import dates
from game.models import ForgottenPlayer
from game.rules.board import Board
from game.rules.moves import parse_moves
from game.services import players

MARKS = f"SELECT digest, day FROM {ForgottenPlayer._meta.db_table}"


def repeat(marks: Sequence[tuple[str, date | str]]) -> int:
    """Deletes the players that the replaced database's `MARKS` name, and gives how many.

    The marks are stored too: the clean-up finishes the work, should a key be lacking now.
    """
    # A clean-up under a clock that ran ahead is a loss for the restore to undo.
    marks = [(digest, day) for digest, day in marks if str(day) <= str(dates.today())]
    # A backup from before a player shut browsers out has the games under the id that they left.
    marks = [mark for mark in marks if not mark[0].startswith(ForgottenPlayer.SHUT_OUT)]
    if ForgottenPlayer._meta.db_table in connection.introspection.table_names():
        stored = [ForgottenPlayer(digest, day) for digest, day in marks]
        ForgottenPlayer.objects.bulk_create(stored, ignore_conflicts=True, batch_size=400)
    back = players.marked_by({digest for digest, _ in marks})
    if is_migrated():
        return sum(players.forget(player_id) for player_id in back)
    # It is not migrated, since the release that made it may be the one to run it.
    loader = MigrationLoader(connection)
    applied = [each for each in loader.graph.nodes if each in loader.applied_migrations]
    models = loader.project_state(applied).apps
    for player_id in back:
        _forget_in_an_earlier_release(models, player_id)
    return len(back)


def is_migrated() -> bool:
    loader = MigrationLoader(connection)
    return all(each in loader.applied_migrations for each in loader.graph.nodes)


@transaction.atomic
def _forget_in_an_earlier_release(models: Apps, player_id: UUID) -> None:
    """Deletes a player from an earlier release's tables, which today's services cannot read."""
    with suppress(LookupError):  # it may be from before Venner
        for seat in models.get_model("game.TakenSeat").objects.filter(player=player_id):
            _vacate(seat)
        models.get_model("friends.Member").objects.filter(player=player_id).delete()
        models.get_model("friends.Circle").objects.filter(members=None).delete()
    models.get_model("game.Player").objects.filter(pk=player_id).delete()


def _vacate(seat: Any) -> None:
    match = seat.match
    seat.delete()
    if not match.taken_seats.exists():
        getattr(match, "player", match).delete()  # 1.1 gave a shared match a player of its own
        return
    round = match.rounds.get(number=match.round_number)
    turn = Board.after_moves(round.dealer, parse_moves(round.moves)).turn
    if match.begun_at and not match.finished_at and turn == seat.number:
        # As a late move of Svær's, which the table then asks for.
        match.version, match.waiting_since = F("version") + 1, timezone.now()
        match.save()
