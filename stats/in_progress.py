"""The matches that go on. Their rounds are shown at once, and are counted when they end."""

from typing import NamedTuple
from uuid import UUID

from game.models import Match, Pov, Round, TakenSeat
from game.models.queries import current_rounds
from game.services import results
from stats import queries
from stats.totals import COUNTERS, Totals

MOST_MATCHES = 3


class SoFar(NamedTuple):
    match: Match
    scores: tuple[int, int]
    totals: Totals


def matches_so_far(player_id: UUID) -> list[SoFar]:
    """The figures of the player's latest matches that go on and have a finished round."""
    seats = {seat.match_id: seat for seat in queries.seats_in_progress(player_id, MOST_MATCHES)}
    found = (_so_far(seats[round.match_id], round) for round in current_rounds(seats))
    return [each for each in found if each.totals.rounds_played]


def _so_far(seat: TakenSeat, round: Round) -> SoFar:
    # The seat's own totals wait for Næste runde, since Fortryd can still change this one.
    figures = vars(seat) | results.totals_with(seat, round, round.state.board)
    totals = Totals(**{name: figures[name] for name in COUNTERS})
    return SoFar(round.match, Pov(round, seat.number).standing_after.scores, totals)
