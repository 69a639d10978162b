"""The match record under its released name. It lives in `game.fairness.record`."""

from game.fairness.checks import FORMAT
from game.fairness.record import of_match, of_rounds

__all__ = ["FORMAT", "of_match", "of_rounds"]
