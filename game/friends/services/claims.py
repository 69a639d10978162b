"""Det er mig, and a latecomer's wish for a seat: asking, agreeing and refusing.

Only the claimed person's own browser can agree, which joins the two. What a friend can do is in
`handovers`. Each write takes the players' turn, as a merge does.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from django.db.models import F, Q, QuerySet

from game.friends import queries
from game.friends.models import Circle, Claim, SharedTable
from game.friends.services import tables
from game.models import Match, Round
from game.services import locking, players, seats, turns
from game.services.errors import Refused

MOST_WAITING = 6  # at a table, or for one member
WITHDRAWN = "Anmodningen er trukket tilbage, udløbet eller allerede besvaret."


@contextmanager
def changing(match_id: UUID, player_id: UUID) -> Iterator[Round]:
    """Holds the locks for a write to a table's claims, which its people are then shown."""
    with locking.players_locked(player_id):
        locking.lock_unmerged_player(player_id)
        round = tables.locked(match_id)
        with seats.changing(round):
            yield round
            tables.count_claims(match_id)
    turns.queue_hard_turn(round)


def claim_seat(match_id: UUID, player_id: UUID, seat_id: int) -> None:
    with changing(match_id, player_id) as round:
        match = round.match
        seat = next((each for each in match.seats if each.pk == seat_id), None)
        if seat is None or seat.has_left:
            raise Refused("Pladsen har lige skiftet ejer. Se, hvem der sidder ved bordet nu.")
        if seat.player_id != player_id:
            _require_a_newcomer(match, player_id)
            _ask(player_id, Q(table=match_id), table_id=match_id, seat=seat)


def ask_for_seat(match_id: UUID, player_id: UUID, number: int, name: str) -> None:
    """Asks for a computer's seat in a match that has begun."""
    with changing(match_id, player_id) as round:
        match = round.match
        if not (match.begun_at and match.playing) or match.holder_of(number):
            raise Refused("Pladsen er ikke ledig længere.")
        _require_a_newcomer(match, player_id)
        tables.require_room(player_id)
        _ask(player_id, Q(table=match_id), table_id=match_id, number=number, name=name)


def claim_member(circle: Circle, player_id: UUID, member_id: int) -> None:
    with locking.players_locked(player_id):
        locking.lock_unmerged_player(player_id)
        if (member := circle.members.filter(pk=member_id).select_for_update().first()) is None:
            raise Refused("Det navn er ikke med i kredsen længere.")
        if member.player_id != player_id:
            Claim.objects.filter(player=player_id, member__circle=circle).exclude(
                member=member
            ).delete()
            _ask(player_id, Q(member=member), member=member)


def agree(claim_id: int, player_id: UUID) -> None:
    """Answers Ja, det er mig, which makes the asking player and the claimed one the same."""
    with locking.players_locked(player_id) as (player_id,):
        if (claim := queries.claims_to_be(player_id).filter(pk=claim_id).first()) is None:
            raise Refused(WITHDRAWN)
        players.merge(claim.player_id, player_id)
    if claim.table_id:
        with changing(claim.table_id, player_id):
            pass  # the others' tables stop saying that somebody waits


def refuse(claim_id: int, player_id: UUID) -> None:
    """Refuses a claim, which the claimed person or anybody at the table may do."""
    own = Q(member__player=player_id) | Q(table__in=queries.sitting_at(player_id))
    claim = Claim.objects.asked().filter(own, pk=claim_id)
    if match_id := claim.values_list("table", flat=True).first():
        with changing(match_id, player_id):
            claim.update(state=Claim.State.REFUSED)
    else:
        claim.update(state=Claim.State.REFUSED)


def withdraw(claim_id: int, player_id: UUID) -> None:
    claim = Claim.objects.current().filter(pk=claim_id, player=player_id)
    if match_id := claim.values_list("table", flat=True).first():
        with changing(match_id, player_id):
            claim.delete()
    else:
        claim.delete()


def merge(leaving_id: UUID, staying_id: UUID) -> None:
    """Venner's part of making two players one. A claim to be oneself has been met."""
    Claim.objects.filter(player=leaving_id).update(player_id=staying_id)
    Claim.objects.filter(former=leaving_id).update(former_id=staying_id)
    own = Claim.objects.filter(player=staying_id)
    seated = Q(table__in=queries.sitting_at(staying_id)) & ~Q(state=Claim.State.GIVEN)
    drop(own.filter(seated | Q(member__player=F("player")) | Q(former=F("player"))))
    SharedTable.removed.through.objects.filter(player=leaving_id).delete()


def forget(player_id: UUID) -> None:
    drop(Claim.objects.filter(player=player_id))


def drop(going: QuerySet[Claim]) -> int:
    """Deletes claims, so that their tables stop saying that somebody waits. Gives how many."""
    match_ids = list(going.values_list("table", flat=True))
    going.delete()
    for match_id in filter(None, set(match_ids)):
        tables.count_claims(match_id)
    return len(match_ids)


def _require_a_newcomer(match: Match, player_id: UUID) -> None:
    """Refuses one who has had a seat in the begun match, and so has seen its hand."""
    if match.begun_at and match.seat_of(player_id):
        raise Refused("Du har allerede haft en plads i denne kamp, så du kan ikke få en anden.")


def _ask(player_id: UUID, place: Q, **what: Any) -> None:
    """Stores a claim in place of the player's earlier one there. A double tap keeps its mark."""
    there = Claim.objects.exclude(state=Claim.State.GIVEN).filter(place)
    standing = there.asked() | there.filter(state=Claim.State.PROMISED)
    if standing.filter(player=player_id, **what).exists():
        return
    there.filter(player=player_id).delete()
    if there.asked().count() >= MOST_WAITING:
        raise Refused("Der venter allerede mange på svar. Prøv igen, når de har fået det.")
    Claim.objects.create(player_id=player_id, **what)
