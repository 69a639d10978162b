"""Venner's part of deleting a player, and of making two players one."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from game.friends.models import Member, SharedTable
from game.friends.services import circles, play, tables
from game.models import Round, TakenSeat
from game.services import seats, turns


def forget(player_id: UUID) -> None:
    """The computer takes the seats, and the others keep the matches and the circles."""
    for round in _locked_matches(player_id):
        for seat in [each for each in round.match.company if each.player_id == player_id]:
            tables.remove(round, seat)
    for member in Member.objects.filter(player=player_id).order_by("circle"):
        circles.remove(member, member.pk)


def merge(leaving_id: UUID, staying_id: UUID) -> None:
    """Where both sit at a table, or are in a circle, the one who came first stays."""
    both = (leaving_id, staying_id)
    for round in _locked_matches(leaving_id):
        match = round.match
        for second in [e for e in match.company if e.player_id in both and not e.has_left][1:]:
            _give_up_seat(round, second)
        with seats.changing(round):
            match.taken_seats.filter(player=leaving_id).update(player_id=staying_id)
    for member in Member.objects.filter(player=leaving_id).order_by("circle"):
        own = [each.pk for each in circles.held_members(member.circle_id) if each.player_id in both]
        Member.objects.filter(pk__in=own[1:]).delete()
        Member.objects.filter(pk__in=own[:1]).update(player_id=staying_id)


def close_unused(unused: QuerySet[SharedTable]) -> int:
    """Deletes tables, unless they have begun since they were found. Gives how many it did."""
    closed = 0
    for match_id in unused.values_list("pk", flat=True):
        with suppress(tables.Gone), transaction.atomic():
            match = tables.locked(match_id).match
            if not match.begun_at:
                match.player.delete()
                closed += 1
    return closed


def _give_up_seat(round: Round, seat: TakenSeat) -> None:
    if not round.match.begun_at:
        tables.remove(round, seat)
        return
    with seats.changing(round):  # not `played`, as a match counts once for a player
        left_in = play.first_unfinished(round)
        seats.update(seat, away=False, played=False, left_in=left_in, said_at=None)


def _locked_matches(player_id: UUID) -> Iterator[Round]:
    own = TakenSeat.objects.filter(player=player_id).values_list("match", flat=True)
    for match_id in sorted(set(own)):
        try:
            round = tables.locked(match_id)
        except tables.Gone:
            continue
        transaction.on_commit(partial(turns.queue_hard_turn, round))
        yield round
