"""What people do in a shared match besides moving."""

from datetime import timedelta
from uuid import UUID

from django.utils import timezone

from game.ai.view import Level
from game.friends.models import SharedTable, new_invitation
from game.friends.services import tables
from game.models import Match, Pov, Round, TakenSeat
from game.models.match import WAIT_FOR_A_PERSON
from game.services import locking, results, seats, store, turns
from game.services.errors import Refused
from game.table.tablemates import PHRASES

BETWEEN_PHRASES = timedelta(seconds=3)


def let_the_computer_play(pov: Pov, seen_version: int) -> None:
    """For the person whose turn it is, until they return."""
    round, match = pov.round, pov.match
    store.require_no_player_change(match, seen_version)
    if own_seat(pov).away:
        raise Refused("Tag din egen plads igen først.")
    turn = round.state.board.turn
    absent = next((each for each in match.seats if each.number == turn and each.present), None)
    if absent is None or absent.number == pov.seat or not match.playing:
        raise Refused("Bordet venter ikke på nogen af de andre.")
    if timezone.now() - match.moved_at < WAIT_FOR_A_PERSON:
        raise Refused(f"Giv {absent.name} et minut, før computeren tager over.")
    with seats.changing(round):
        seats.update(absent, away=True)
    turns.queue_hard_turn(round)


def leave(pov: Pov) -> None:
    if pov.match.playing:
        with seats.changing(pov.round):
            own = own_seat(pov)
            seats.update(own, **results.of_leaver(own, pov.round), said_at=timezone.now())
        turns.queue_hard_turn(pov.round)


def say(pov: Pov, phrase: str) -> None:
    own, now = own_seat(pov), timezone.now()
    if phrase not in PHRASES:
        raise Refused("Vælg en af de faste hilsner.")
    if own.has_left:
        raise Refused("Du har forladt bordet.")
    if own.said_at and now - own.said_at < BETWEEN_PHRASES:
        if own.phrase == phrase:
            return  # a double tap
        raise Refused(f"Du kan sende én hilsen hvert {BETWEEN_PHRASES.seconds}. sekund.")
    with seats.changing(pov.round):
        seats.update(own, phrase=phrase, said_at=now)
    turns.queue_hard_turn(pov.round)


def rematch(pov: Pov) -> UUID:
    """Omkamp. The first to ask begins it, with everybody in their seats."""
    own = own_seat(pov)
    # The new seats name the others too, so no merge or deletion may be under way.
    with locking.players_locked(*pov.match.people):
        last = tables.locked(pov.match.pk)
        table = SharedTable.objects.get(pk=last.match_id)
        staying = [each for each in last.match.seats if not each.has_left]
        if last.match.playing:
            raise Refused("Kampen er ikke slut endnu.")
        if own not in staying:
            raise Refused("Du har forladt bordet.")
        if len(staying) < 2 and not table.rematch_id:
            raise Refused("De andre har forladt bordet. Opret et nyt under Venner.")
        with seats.changing(last):
            seats.update(own, wants_rematch=True)
        if table.rematch_id:
            return table.rematch_id
        first = _begin_rematch(table, last.match, staying)
    turns.queue_hard_turn(first)
    return first.match_id


def own_seat(pov: Pov) -> TakenSeat:
    if not pov.match.traits.shared:
        raise Refused("Det kan du kun ved et bord med venner.")
    return pov.taken


def _begin_rematch(table: SharedTable, ended: Match, staying: list[TakenSeat]) -> Round:
    people = [TakenSeat(number=e.number, player_id=e.player_id, name=e.name) for e in staying]
    first = tables.new_match(Level(ended.level), ended.target, people)
    SharedTable.objects.filter(pk=table.pk).update(invitation=new_invitation(), rematch=first.match)
    SharedTable.objects.create(match=first.match, invitation=table.invitation)
    tables.begin(first)
    return first
