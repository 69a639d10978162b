from django.db import models

from game.rules.seats import pair_of


class Status(models.TextChoices):
    """How a match stands for one of its pairs."""

    PLAYING = "playing", "i gang"
    WON = "won", "vundet"
    LOST = "lost", "tabt"
    GIVEN_UP = "given_up", "opgivet"

    def for_seat(self, seat: int) -> "Status":
        """Pair 0's status as that seat's pair has it."""
        opposite = {Status.WON: Status.LOST, Status.LOST: Status.WON}
        return opposite.get(self, self) if pair_of(seat) else self


PLAYED_OUT = (Status.WON, Status.LOST)
