"""Which of a player's rounds count toward Spillestyrke, and what has been measured of them."""

from collections.abc import Iterator
from itertools import islice
from typing import Any
from uuid import UUID

from django.db.models import F, Q, QuerySet

from game.models import Match, Pov, Round, TakenSeat
from game.rules.moves import Move
from game.rules.round import RoundState
from stats.models import Measure
from stats.queries import latest_seats
from stats.strength.figures import LATEST_ROUNDS, RoundLoss

LATEST_MATCHES = 20  # in which rounds are looked for

_HELPED = ~Q(undone="", tips="", tip_asked_at=None)


def losses(player_id: UUID, most: int, **among: Any) -> list[RoundLoss]:
    """The losses of the player's measured rounds, newest first."""
    # A merge can have made a first attempt a replay since it was measured.
    fair = _own(player_id).filter(seat__kind__in=Match.Kind.where(lambda traits: traits.new_cards))
    rows = fair.filter(**among).order_by("-round_id").values_list(*RoundLoss._fields)
    return [RoundLoss(*row) for row in rows[:most]]


def unmeasured(player_id: UUID) -> list[Pov]:
    """The rounds yet to be measured among the player's latest that count, newest first."""
    own = latest_seats(player_id, LATEST_MATCHES, by_house_rules=False)
    seats = {seat.match_id: seat for seat in own.prefetch_related("match__taken_seats")}
    measured = set(Measure.objects.filter(seat__in=seats.values()).values_list("round", flat=True))
    counting = (
        pov for pov in _without_help(seats) if pov.round.pk in measured or _is_final_and_own(pov)
    )
    return [pov for pov in islice(counting, LATEST_ROUNDS) if pov.round.pk not in measured]


def choices(pov: Pov) -> list[tuple[RoundState, Move]]:
    """Each position where the person chose for themselves, with their move."""
    state, chosen = pov.round.state, pov.round.chosen_places
    return [(state.rewound(at), state.board.moves[at]) for at in _turns(pov) if at in chosen]


def export(player_id: UUID) -> Iterator[dict[str, Any]]:
    """The player's measured rounds, for Hent mine data."""
    named = {"match": F("round__match"), "number": F("round__number")}
    yield from _own(player_id).order_by("round_id").values(*RoundLoss._fields, **named).iterator()


def _own(player_id: UUID) -> QuerySet[Measure]:
    return Measure.objects.filter(seat__player=player_id)


def _without_help(seats: dict[UUID, TakenSeat]) -> Iterator[Pov]:
    stored = Round.objects.filter(match__in=seats).defer("undone", "tips", "tip_reason")
    rounds = list(stored.annotate(helped=_HELPED).order_by("-pk"))
    traced = {round.match_id for round in rounds if round.helped}
    for round in rounds:
        seat = seats[round.match_id]
        round.match = seat.match
        # The first release kept no tips, so its help may have been in any round.
        if not round.helped and (round.match_id in traced or not seat.match.helped):
            yield Pov(round, seat.number, seat.pk)


def _is_final_and_own(pov: Pov) -> bool:
    """Whether the round is final, and the person made all of the seat's moves in it."""
    round = pov.round
    if not (round.is_final and pov.match.traits.shared):
        return round.is_final
    # At a shared table, the computer or another person may have played part of the round.
    return set(_turns(pov)) <= set(round.chosen_places) and pov.taken.moved_in(round.number)


def _turns(pov: Pov) -> list[int]:
    return [at for at, mover in enumerate(pov.round.state.board.movers) if mover == pov.seat]
