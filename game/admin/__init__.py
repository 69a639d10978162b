"""The staff's pages for the days' seeds and for matches."""

from game.admin.daily import DailySeedAdmin
from game.admin.matches import MatchAdmin

__all__ = ["DailySeedAdmin", "MatchAdmin"]
