"""The match at the front page: the player's newest ordinary one, or a first that is only dealt."""

from uuid import UUID

from game.ai.view import Level
from game.models import Pov, queries
from game.rules.rule_set import STANDARD, RuleSet
from game.services import dealing, matches, turns
from game.services.errors import Stale


def current(player_id: UUID, level: Level, target: int, rules: RuleSet = STANDARD) -> Pov:
    """The player's table at the front page, stored or only dealt. Writes nothing."""
    stored = queries.pov_at_table(player_id, None)
    return stored or Pov.of_host(dealing.first_match(player_id, level, target, rules))


def sit_down(player_id: UUID, level: Level, target: int, rules: RuleSet = STANDARD) -> Pov:
    """The front page's table, on these terms if it has not begun, and with Svær set to bid."""
    pov = current(player_id, level, target, rules)
    try:
        if not pov.match.begun_at:
            matches.change_terms(pov, level, target, rules)
        if not pov.match.stored and not pov.in_turn:
            turns.advance(pov.round, pov.round.state)  # Svær's job needs a row to read
    except Stale:
        return current(player_id, level, target, rules)  # another tab came first
    return pov
