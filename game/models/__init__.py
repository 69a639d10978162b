"""What is stored. Models describe and derive; services write."""

from game.models.daily import DailySeed
from game.models.match import Match
from game.models.player import ForgottenPlayer, Player
from game.models.pov import Pov
from game.models.round import Round

__all__ = ["DailySeed", "ForgottenPlayer", "Match", "Player", "Pov", "Round"]
