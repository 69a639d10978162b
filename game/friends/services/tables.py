"""A shared table before its match begins: opening it, taking seats, and Start."""

from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from game.ai.view import Level
from game.friends import queries
from game.friends.models import SharedTable
from game.models import Match, Round, TakenSeat
from game.models.match import WAIT_FOR_A_PERSON
from game.models.queries import current_round
from game.rules.names import told_apart
from game.rules.scoring import Standing
from game.rules.seats import SEATS, left_of
from game.services import locking, seats, store, turns
from game.services.dealing import deal_round
from game.services.errors import Refused
from game.services.store import Change

MOST_TABLES = 10  # that one player sits at, begun or not
HOST_SEAT = 0


class Gone(Refused):
    def __init__(self) -> None:
        super().__init__("Bordet findes ikke længere.")


@transaction.atomic
def open_table(player_id: UUID, name: str, level: Level, target: int) -> SharedTable:
    """A host who still sits alone at an equal table gets that one, as after a double tap."""
    locking.lock_unmerged_player(player_id)
    for own in queries.open_seats(player_id).filter(
        name=told_apart(name, []), match__begun_at=None
    ):
        if (own.match.level, own.match.target, len(own.match.seats)) == (level, target, 1):
            return SharedTable.objects.get(pk=own.match_id)
    _require_room(player_id)
    host = TakenSeat(number=HOST_SEAT, player_id=player_id, name=told_apart(name, []))
    return SharedTable.objects.create(match=new_match(level, target, [host]).match)


def new_match(level: Level, target: int, people: list[TakenSeat]) -> Round:
    """Stored with a random seed, and with no move made."""
    match = Match(kind=Match.Kind.SHARED, level=level, target=target)
    match.seats = people
    for seat in people:
        seat.match, seat.kind = match, match.kind
    first = deal_round(match, 1, Standing())
    store.insert(first)
    return first


@transaction.atomic
def sit_down(match_id: UUID, player_id: UUID, name: str, number: int | None) -> None:
    """With no number, at the first free seat from the host's partner on."""
    locking.lock_unmerged_player(player_id)
    round = locked(match_id)
    match = round.match
    if player_id in match.people:
        return  # a double tap
    _require_not_begun(match)
    _require_room(player_id)
    number = _free_seat(match, number)
    with seats.changing(round):
        name = told_apart(name, (each.name for each in match.seats))
        match.taken_seats.create(kind=match.kind, number=number, player_id=player_id, name=name)


@transaction.atomic
def change_seat(match_id: UUID, player_id: UUID, number: int) -> None:
    round = locked(match_id)
    _require_not_begun(round.match)
    own = _own_seat(round.match, player_id)
    if own.number != number:
        with seats.changing(round):
            seats.update(own, number=_free_seat(round.match, number))


@transaction.atomic
def vacate(match_id: UUID, player_id: UUID, seat_id: int) -> None:
    """Anybody may get up before Start, and the host may free another's seat."""
    round = locked(match_id)
    match = round.match
    _require_not_begun(match)
    if (seat := next((each for each in match.seats if each.pk == seat_id), None)) is None:
        return
    if _own_seat(match, player_id) not in (seat, match.seats[0]):
        raise Refused("Kun værten kan fjerne en anden fra bordet.")
    if match.seats == [seat]:  # the last one takes the match along
        match.delete()
        return
    with seats.changing(round):
        seat.delete()


def close_unused(unused: QuerySet[SharedTable]) -> int:
    """Deletes tables, unless they have begun since they were found. Gives how many it did."""
    unbegun = Match.objects.filter(pk__in=unused.values("pk"), begun_at=None)
    return locking.delete_matches(unbegun)


def start(match_id: UUID, player_id: UUID) -> None:
    with transaction.atomic():
        round = locked(match_id)
        match = round.match
        own = _own_seat(match, player_id)
        if match.begun_at:
            return
        if not may_start(match, own):
            raise Refused(f"Det er {match.seats[0].name}, der starter kampen.")
        if len(match.seats) < 2:
            raise Refused("Du sidder her alene endnu. Send linket til en ven, før du starter.")
        begin(round)
    turns.queue_hard_turn(round)


def may_start(match: Match, own: TakenSeat) -> bool:
    """The host, or anybody at a full table that the host has kept waiting."""
    waited = timezone.now() - max(each.taken_at for each in match.seats)
    full = len(match.seats) == len(SEATS)
    return own == match.seats[0] or (full and waited >= WAIT_FOR_A_PERSON)


def begin(round: Round) -> None:
    turns.store_position(round, round.state, Change({"begun_at": timezone.now()}))


def locked(match_id: UUID) -> Round:
    """The current round, with its match held for the rest of the transaction."""
    held = Match.objects.filter(pk=match_id).select_for_update().exists()
    if not (round := current_round(match_id) if held else None):
        raise Gone
    return round


def _own_seat(match: Match, player_id: UUID) -> TakenSeat:
    if (own := match.seat_of(player_id)) is None or own.has_left:
        raise Refused("Du sidder ikke ved bordet.")
    return own


def _free_seat(match: Match, wanted: int | None) -> int:
    around = (left_of(match.seats[0].number, steps) for steps in (2, 1, 3))
    free = [number for number in around if number not in match.people.values()]
    if not free:
        raise Refused("Alle fire pladser er taget.")
    if wanted not in (None, *free):
        raise Refused("Pladsen er lige blevet taget. Vælg en anden.")
    return free[0] if wanted is None else wanted


def _require_not_begun(match: Match) -> None:
    if match.begun_at:
        raise Refused("Kampen er allerede begyndt.")


def _require_room(player_id: UUID) -> None:
    if queries.open_seats(player_id).count() >= MOST_TABLES:
        raise Refused(
            f"Du kan højst sidde ved {MOST_TABLES} borde ad gangen. "
            "Spil en af kampene færdig, eller forlad et bord under Venner."
        )
