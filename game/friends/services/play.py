"""What people do in a shared match besides moving."""

from datetime import timedelta

from django.utils import timezone

from game.ai.view import Level
from game.friends import series
from game.friends.models import SharedTable
from game.friends.services import tables
from game.models import Pov, TakenSeat
from game.models.match import WAIT_FOR_A_PERSON
from game.rules.seats import SEATS
from game.services import locking, results, seats, store, turns
from game.services.errors import Refused
from game.table.tablemates import PHRASES

BETWEEN_PHRASES = timedelta(seconds=3)


def let_the_computer_play(pov: Pov, seen_version: int) -> None:
    """Lets the computer play for the person whose turn it is, until they return."""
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


def rematch(pov: Pov) -> SharedTable:
    """Omkamp: a seat at the link's next table, which the first to ask opens."""
    own = own_seat(pov)
    if pov.match.playing:
        raise Refused("Kampen er ikke slut endnu.")
    if own.has_left:
        raise Refused("Du har forladt bordet.")
    # It locks two matches, which only a merge or a deletion also does.
    with locking.players_locked(own.player_id):
        locking.lock_unmerged_player(own.player_id)
        last = tables.locked(pov.match.pk)
        table = series.newest(last.match.table.invitation)
        if table is None:
            raise tables.Gone
        following = tables.locked(table.pk)
        if not following.match.playing:
            terms = Level(last.match.level), last.match.target, last.match.rules
            match = tables.new_match(*terms, own.number, own.player_id, own.name)
            table = SharedTable.objects.create(
                match=match, invitation=table.invitation, number=table.number + 1
            )
        elif following.match.begun_at or len(following.match.seats) == len(SEATS):
            return table  # whose page says so
        elif own.player_id not in following.match.people:
            free = following.match.holder_of(own.number) is None
            tables.take_a_seat(following, own.player_id, own.name, own.number if free else None)
        with seats.changing(last := tables.locked(last.match_id)):
            seats.update(own, wants_rematch=True)
    turns.queue_hard_turn(following)
    return table


def own_seat(pov: Pov) -> TakenSeat:
    if not pov.match.traits.shared:
        raise Refused("Det kan du kun ved et bord med venner.")
    return pov.taken
