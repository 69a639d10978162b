"""The matches that go on. Their rounds are shown at once, and are counted when they end."""

from typing import Any, NamedTuple
from uuid import UUID

from game.models import Match, Pov, Round
from game.services import totals
from stats import queries
from stats.totals import COUNTERS, Totals

MOST_MATCHES = 3


class SoFar(NamedTuple):
    match: Match
    scores: tuple[int, int]
    totals: Totals


def matches_so_far(player_id: UUID) -> list[SoFar]:
    """Those with a finished round."""
    found = map(_so_far, queries.rounds_in_progress(player_id, MOST_MATCHES))
    return [each for each in found if each.totals.rounds_played]


def _so_far(round: Round) -> SoFar:
    pov, board = Pov.of_owner(round), round.state.board
    # The match's own totals wait for Næste runde, since Fortryd can still change this one.
    figures: dict[str, Any] = dict(vars(round.match))
    if board.over:
        figures.update(totals.with_round(pov, board))
    counters = {name: figures[name] for name in COUNTERS}
    return SoFar(round.match, pov.standing_after.scores, Totals(**counters))
