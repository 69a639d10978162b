"""People's seats in a shared match: who plays them, and which round each person has come to."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone

from game.models import Match, Pov, Round, TakenSeat, queries
from game.services import play, store, turns


@contextmanager
def changing(round: Round) -> Iterator[None]:
    """For writes to the seats, under the match's version. The round goes on from what they leave.

    Svær's job names a version, so call `turns.queue_hard_turn` once the transaction is over.
    """
    match = round.match
    with transaction.atomic():
        store.touch(match)
        yield
        match.forget_company()
        if match.playing and match.begun_at:
            _carry_on(round)


def update(seat: TakenSeat, **changes: object) -> None:
    TakenSeat.objects.filter(pk=seat.pk).update(**changes)
    vars(seat).update(changes)


def come_back(pov: Pov) -> None:
    """Takes the seat back, if the computer is playing it."""
    if (own := pov.taken) and own.away and pov.match.playing:
        with changing(pov.round):
            update(own, away=False)
        turns.queue_hard_turn(pov.round)


def next_round(pov: Pov, seen_version: int) -> Pov:
    """Næste runde. The first to ask deals it, and the others follow when they are ready."""
    come_back(pov)
    if pov.round.state.board.over:
        pov = play.next_round(pov, seen_version)
    if own := pov.taken:
        update(own, round_number=pov.round.number)
    return pov


def as_seen(pov: Pov) -> Pov:
    """The table stays at a round's summary until its own person has left that."""
    own, match = pov.taken, pov.match
    behind = own and match.playing and own.round_number < match.round_number
    if not behind or pov.round.state.board.over:
        return pov
    return pov.at(queries.round_of(match, match.round_number - 1) or pov.round)


def _carry_on(round: Round) -> None:
    match = round.match
    if not match.people:
        ending = {"status": Match.Status.GIVEN_UP, "finished_at": timezone.now()}
        store.commit(round, {**ending, "waiting_since": None}, {})
        return
    if not match.seats_of_present:  # computers never play on by themselves
        match.taken_seats.filter(away=True, left_in=None).update(away=False)
        match.forget_company()
    if turns.computer_is_next(round, round.state) != bool(match.waiting_since):
        turns.store_position(round, round.state)
