from django.db import models

from game.rules.seats import pair_of


class Status(models.TextChoices):
    """How a match stands for its player."""

    PLAYING = "playing", "i gang"
    WON = "won", "vundet"
    LOST = "lost", "tabt"
    GIVEN_UP = "given_up", "opgivet"

    def for_seat(self, seat: int, players_seat: int) -> "Status":
        if pair_of(seat) == pair_of(players_seat):
            return self
        return {Status.WON: Status.LOST, Status.LOST: Status.WON}.get(self, self)
