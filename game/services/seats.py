"""People's seats among friends: who plays them, and which round each person has come to."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from game.models import Match, Pov, Round, TakenSeat, queries
from game.services import play, results, store, turns
from game.services.store import Change


@contextmanager
def changing(round: Round) -> Iterator[None]:
    """For writes to the seats, under the match's version. The round goes on from what they leave.

    Svær's job names a version, so call `turns.queue_hard_turn` once the transaction is over.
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


def next_round(pov: Pov, seen_version: int) -> Pov:
    """Næste runde. The first to ask deals it, and the others follow when they are ready."""
    come_back(pov)
    if pov.round.state.board.over or not pov.match.traits.shared:
        return play.next_round(pov, seen_version)
    update(pov.taken, round_number=pov.round.number)
    return pov


def as_seen(pov: Pov) -> Pov:
    """The table stays at a round's summary until its own person has left that."""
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
        match.taken_seats.filter(away=True, left_in=None).update(away=False)
        match.reread_seats()
    if turns.computer_is_next(round, round.state) != bool(match.waiting_since):
        turns.store_position(round, round.state)
