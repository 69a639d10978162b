"""A shared table before its match begins: opening it, taking seats, and Start."""

from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from game.ai.view import Level
from game.friends import queries
from game.friends.models import Circle, Claim, SharedTable
from game.friends.services import subscriptions
from game.models import Match, Round, TakenSeat
from game.models.match import WAIT_FOR_A_PERSON
from game.models.queries import current_round
from game.rules.names import told_apart
from game.rules.rule_set import STANDARD, RuleSet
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
def open_table(
    player_id: UUID,
    name: str,
    level: Level,
    target: int,
    circle: Circle | None = None,
    rules: RuleSet = STANDARD,
) -> SharedTable:
    """Opens a table, with the player as its host."""
    locking.lock_unmerged_player(player_id)
    name = told_apart(name, [])
    # A host who still sits alone at an equal table gets that one, as after a double tap.
    unbegun = queries.open_seats(player_id).filter(name=name, match__begun_at=None)
    for own in unbegun.filter(match__table__circle=circle, match__table__number=1):
        terms = own.match.level, own.match.target, own.match.rules
        if terms == (level, target, rules) and len(own.match.seats) == 1:
            return own.match.table
    require_room(player_id)
    match = new_match(level, target, rules, HOST_SEAT, player_id, name)
    return SharedTable.objects.create(match=match, circle=circle)


def new_match(
    level: Level, target: int, rules: RuleSet, number: int, player_id: UUID, name: str
) -> Match:
    """Stores a shared match with its host and a random seed, and with no move made."""
    terms = {"level": level, "target": target, "house_rules": rules.text}
    match = Match.for_player(player_id, number, kind=Match.Kind.SHARED, **terms)
    match.host.name, match.host.quiet_until = name, subscriptions.quiet_until(player_id)
    store.insert(deal_round(match, 1, Standing()))
    return match


def add_seat(match: Match, number: int, player_id: UUID, name: str, **more: Any) -> TakenSeat:
    return match.taken_seats.create(
        kind=match.kind,
        by_house_rules=bool(match.house_rules),
        number=number,
        player_id=player_id,
        name=name,
        quiet_until=subscriptions.quiet_until(player_id),
        **more,
    )


def sit_down(match_id: UUID, player_id: UUID, name: str, number: int | None) -> None:
    """Seats the player at `number`, or else at the first free seat from the host's partner on."""
    with transaction.atomic():
        locking.lock_unmerged_player(player_id)
        round = locked(match_id)
        if player_id in round.match.people:
            return  # a double tap
        _require_not_begun(round.match)
        require_room(player_id)
        take_a_seat(round, player_id, name, number)
    turns.queue_hard_turn(round)


def take_a_seat(round: Round, player_id: UUID, name: str, number: int | None) -> None:
    """Adds the player to a table before Start. The player and the match must be locked."""
    match = round.match
    number = _free_seat(match, number)
    with seats.changing(round):
        add_seat(match, number, player_id, told_apart(name, (each.name for each in match.seats)))
        SharedTable.removed.through.objects.filter(sharedtable=match.pk, player=player_id).delete()
        if Claim.objects.filter(table=match.pk, player=player_id).delete()[0]:
            count_claims(match.pk)


@transaction.atomic
def change_seat(match_id: UUID, player_id: UUID, number: int) -> None:
    """Moves the player to another seat. A person who sits there gets the mover's seat."""
    round = locked(match_id)
    _require_not_begun(round.match)
    own, other = own_seat(round.match, player_id), round.match.holder_of(number)
    if other is own:
        return
    with seats.changing(round):
        left = own.number
        seats.update(own, number=len(SEATS))  # out of the way, as two cannot have one number
        if other:
            seats.update(other, number=left)
        seats.update(own, number=number)


@transaction.atomic
def vacate(match_id: UUID, player_id: UUID, seat_id: int) -> None:
    """Frees a seat before Start. Anybody may get up, and the host may free another's seat."""
    round = locked(match_id)
    match = round.match
    _require_not_begun(match)
    if (seat := next((each for each in match.seats if each.pk == seat_id), None)) is None:
        return
    own = own_seat(match, player_id)
    if own not in (seat, match.host):
        raise Refused("Kun værten kan fjerne en anden fra bordet.")
    earlier = TakenSeat.objects.filter(match__table__invitation=match.table.invitation)
    earlier.filter(player=seat.player_id, wants_rematch=True).update(wants_rematch=False)
    if match.seats == [seat]:  # the last one takes the match along
        match.delete()
        return
    with seats.changing(round):
        seat.delete()
        count_claims(match.pk)
        if seat is not own:
            match.table.removed.add(seat.player)


def count_claims(match_id: UUID) -> None:
    """Stores the number of waiting claims on the match, from which the table reads it."""
    waiting = Claim.objects.asked().filter(table=match_id).count()
    Match.objects.filter(pk=match_id).exclude(open_claims=waiting).update(open_claims=waiting)


def close_unused(unused: QuerySet[SharedTable]) -> int:
    """Deletes tables, unless they have begun since they were found. Gives how many it did."""
    unbegun = Match.objects.filter(pk__in=unused.values("pk"), begun_at=None)
    return locking.delete_matches(unbegun)


def start(match_id: UUID, player_id: UUID) -> None:
    with transaction.atomic():
        round = locked(match_id)
        match = round.match
        own = own_seat(match, player_id)
        if match.begun_at:
            return
        if not may_start(match, own):
            raise Refused(f"Det er {match.host.name}, der starter kampen.")
        if len(match.seats) < 2:
            raise Refused("Du sidder her alene endnu. Send linket til en ven, før du starter.")
        turns.store_position(round, round.state, Change({"begun_at": timezone.now()}))
    turns.queue_hard_turn(round)


def may_start(match: Match, own: TakenSeat) -> bool:
    """Whether the person may start: the host, or anybody a minute after the last one came."""
    waited = timezone.now() - max(each.taken_at for each in match.seats)
    return own == match.host or waited >= WAIT_FOR_A_PERSON


def locked(match_id: UUID) -> Round:
    """The current round, with its match held for the rest of the transaction."""
    held = Match.objects.filter(pk=match_id).select_for_update().exists()
    if not (round := current_round(match_id) if held else None):
        raise Gone
    return round


def own_seat(match: Match, player_id: UUID) -> TakenSeat:
    if (own := match.seat_of(player_id)) is None or own.has_left:
        raise Refused("Du sidder ikke ved bordet.")
    return own


def _free_seat(match: Match, wanted: int | None) -> int:
    around = (left_of(match.host.number, steps) for steps in (2, 1, 3))
    free = [number for number in around if number not in match.people.values()]
    if not free:
        raise Refused("Alle fire pladser er taget.")
    if wanted not in (None, *free):
        raise Refused("Pladsen er lige blevet taget. Vælg en anden.")
    return free[0] if wanted is None else wanted


def _require_not_begun(match: Match) -> None:
    if match.begun_at:
        raise Refused("Kampen er allerede begyndt.")


def require_room(player_id: UUID) -> None:
    if queries.open_seats(player_id).count() >= MOST_TABLES:
        raise Refused(
            f"Du kan højst sidde ved {MOST_TABLES} borde ad gangen. "
            "Spil en af kampene færdig, eller forlad et bord under Venner."
        )
