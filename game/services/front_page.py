"""The match at the front page: the player's newest ordinary one, or a first that is only dealt."""

from uuid import UUID

from game.ai.view import Level
from game.models import Pov, queries
from game.services import dealing, matches, turns
from game.services.errors import Stale


def current(player_id: UUID, level: Level, target: int) -> Pov:
    """Writes nothing."""
    stored = queries.pov_at_table(player_id, None)
    return stored or Pov.of_host(dealing.first_match(player_id, level, target))


def sit_down(player_id: UUID, level: Level, target: int) -> Pov:
    """Like `current`, but a match that has not begun gets these terms, and Svær gets to bid."""
    pov = current(player_id, level, target)
    try:
        if not pov.match.begun_at:
            matches.change_terms(pov, level, target)
        if not pov.match.stored and not pov.in_turn:
            turns.advance(pov.round, pov.round.state)  # Svær's job needs a row to read
    except Stale:
        return current(player_id, level, target)  # another tab came first
    return pov
