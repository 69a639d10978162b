"""Finds the round that belongs at an address, dealing a first match where there is none."""

from datetime import date, timedelta
from uuid import UUID

from django.utils import timezone

from game import days, queries
from game.ai.view import Level
from game.models import Match, Round
from game.rules.seats import PLAYER
from game.services import dealing, matches, turns
from game.services.errors import Stale

# A daily match that runs past midnight stays at today's address while it is being played.
STILL_AT_THE_TABLE = timedelta(hours=2)


def ordinary(player_id: UUID, level: Level, target: int) -> Round:
    def read() -> Round:
        stored = queries.round_at_table(player_id, None)
        return stored or dealing.first_match(player_id, level, target)

    round = read()
    try:
        matches.change_terms(round, level, target)
        if not round.match.stored and round.state.board.turn != PLAYER:
            turns.reach(round, round.state)  # Svær bids first, and its job needs a row to read
    except Stale:
        return read()  # another tab came first
    return round


def of_day(player_id: UUID, day: date) -> Round:
    return queries.round_at_table(player_id, day) or dealing.first_attempt(player_id, day)


def of_today(player_id: UUID) -> Round:
    today = days.today()
    past_midnight = queries.matches_at_table(player_id, today - timedelta(days=1)).filter(
        kind=Match.Kind.DAILY,
        status=Match.Status.PLAYING,
        late=False,
        moved_at__gt=timezone.now() - STILL_AT_THE_TABLE,
    )
    return of_day(player_id, today - timedelta(days=past_midnight.exists()))


def by_id(player_id: UUID, match_id: UUID, level: Level, target: int) -> Round | None:
    """One of the player's own matches, stored or only dealt."""
    if round := queries.current_round(match_id, player_id=player_id):
        return round
    if day := dealing.day_of_opening(match_id):
        round = dealing.first_attempt(player_id, day)
    else:
        round = dealing.first_match(player_id, level, target)
    if round.match.pk != match_id or queries.matches_at_table(player_id, day).exists():
        return None
    return round
