"""What is stored. Models describe and derive; services write."""

from game.models.daily import DailySeed
from game.models.match import Match
from game.models.player import ForgottenPlayer, Player
from game.models.pov import Pov
from game.models.round import Round
from game.models.taken_seat import TakenSeat

__all__ = ["DailySeed", "ForgottenPlayer", "Match", "Player", "Pov", "Round", "TakenSeat"]
