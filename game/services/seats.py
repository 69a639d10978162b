"""People's seats among friends: who plays them, and which round each person has come to."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction

from game.models import Match, Pov, Round, TakenSeat, queries
from game.services import play, results, store, turns
from game.services.errors import Stale
from game.services.store import Change

# Venner's part of Næste runde. It is given the match's id, and tells whether it changed a seat.
BEFORE_A_DEAL: list[Callable[[UUID], bool]] = []


@contextmanager
def changing(round: Round) -> Iterator[None]:
    """A transaction for writes to the seats, under the match's version.

    The round goes on from what they leave. Svær's job names a version, so call
    `turns.queue_hard_turn` once the transaction is over.
    """
    match = round.match
    with transaction.atomic():
        store.touch(match)
        yield
        match.reread_seats()
        carry_on(round)


def update(seat: TakenSeat, **changes: object) -> None:
    TakenSeat.objects.filter(pk=seat.pk).update(**changes)
    vars(seat).update(changes)


def come_back(pov: Pov) -> None:
    """Takes the seat back, if the computer is playing it."""
    if pov.away and pov.match.playing:
        with changing(pov.round):
            update(pov.taken, away=False)
        turns.queue_hard_turn(pov.round)


def hide_a_second_hand(round: Round, seat: TakenSeat) -> None:
    """Makes a player who has had another seat in this round sit it out. Call it in `changing`."""
    others = round.match.taken_seats.filter(player=seat.player_id).exclude(number=seat.number)
    if others.filter(left_in__gte=round.number).exists() and not round.state.board.over:
        update(seat, away=True, sits_out=round.number)


def next_round(pov: Pov, seen_version: int) -> Pov:
    """Næste runde. The first to ask deals it, and the others follow when they are ready."""
    come_back(pov)
    shared, over = pov.match.traits.shared, pov.round.state.board.over
    if shared and over and any(admit(pov.match.pk) for admit in BEFORE_A_DEAL):
        raise Stale  # which a shared table's request meets by trying again
    if over or not shared:
        return play.next_round(pov, seen_version)
    update(pov.taken, round_number=pov.round.number)
    return pov


def as_seen(pov: Pov) -> Pov:
    """The view that the table shows, which stays at a summary until its person has left that."""
    match = pov.match
    behind = match.playing and pov.taken.round_number < match.round_number
    if not behind or pov.round.state.board.over:
        return pov
    return pov.at(queries.round_of(match, match.round_number - 1) or pov.round)


def carry_on(round: Round) -> None:
    """Lets the round go on with the people who are there now. The match must be locked."""
    match = round.match
    if not (match.playing and match.begun_at):
        return
    if not match.people:
        results.end_match(change := Change(), round, round.state.board, Match.Status.GIVEN_UP)
        store.commit(round, change)
        return
    if not match.seats_of_present:  # computers never play on by themselves
        away = match.taken_seats.filter(away=True, left_in=None)
        away.exclude(sits_out=round.number).update(away=False)
        match.reread_seats()
    if turns.computer_is_next(round, round.state) != bool(match.waiting_since):
        turns.store_position(round, round.state)
