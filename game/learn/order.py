"""Which of a theme's puzzles a player gets next. It follows from their answers."""

from collections.abc import Iterable
from hashlib import sha256
from uuid import UUID

from game.learn import queries
from game.learn.bank.puzzles import PuzzleTheme
from game.learn.models import Puzzle

EASIEST, HARDEST = 1, 3
LATEST_ANSWERS = 12
IDEAS_REMEMBERED = 3


def next_puzzle(player_id: UUID, theme: PuzzleTheme) -> Puzzle | None:
    """The unanswered puzzle of the theme that suits the player best, if any is left.

    It goes by another idea than the last one's, then the player's level, then a lot of their own.
    """
    latest = list(queries.theme_answers(player_id).filter(puzzle__theme=theme)[:LATEST_ANSWERS])
    level = level_after(answer.right for answer in reversed(latest))
    ideas = [answer.puzzle.content.idea for answer in latest[:IDEAS_REMEMBERED]]

    def misfit(puzzle: Puzzle) -> tuple[bool, int, bool, bytes]:
        idea, lot = puzzle.content.idea, sha256(f"{player_id} {puzzle.key}".encode()).digest()
        return idea in ideas[:1], abs(puzzle.content.difficulty - level), idea in ideas, lot

    return min(queries.unanswered(player_id, theme), key=misfit, default=None)


def level_after(outcomes: Iterable[bool]) -> int:
    """The difficulty reached: two right answers lead a step up, and a wrong one a step down."""
    level: float = EASIEST
    for right in outcomes:
        level = min(level + 0.5, HARDEST) if right else max(int(level) - 1, EASIEST)
    return int(level)
