"""The staff's page for matches, and what the days' pages share with it."""

from game.admin.matches import MatchAdmin

__all__ = ["MatchAdmin"]
