from django.db import models
from django.utils import timezone

from game.models.player import Player

LONGEST_NAME = 16
NAME_COLUMN = 20  # a name that another has already is given a number


class TakenSeat(models.Model):
    """A person's seat in a shared match. Every change to one raises the match's version."""

    match = models.ForeignKey("game.Match", models.CASCADE, related_name="taken_seats")
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.CASCADE, related_name="taken_seats")
    name = models.CharField(max_length=NAME_COLUMN)
    taken_at = models.DateTimeField(default=timezone.now)

    away = models.BooleanField(default=False)  # the computer plays until the person returns
    # The first round that the person did not see out, once they have left for good.
    left_in = models.PositiveIntegerField(null=True, blank=True)
    wants_rematch = models.BooleanField(default=False)
    phrase = models.CharField(max_length=20, blank=True)  # the latest
    said_at = models.DateTimeField(null=True, blank=True)  # the phrase, or the leaving

    # These two change nothing for the others, and raise no version.
    round_number = models.PositiveIntegerField(default=1)  # that the person has gone on to
    played = models.BooleanField(default=False)  # they have made a move themselves

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="one_person_a_seat"),
            models.UniqueConstraint(
                fields=["match", "player"],
                condition=models.Q(left_in=None),
                name="one_seat_a_person",
            ),
        ]

    def __str__(self) -> str:
        return f"Plads {self.number}"

    @property
    def has_left(self) -> bool:
        return self.left_in is not None

    @property
    def present(self) -> bool:
        return not (self.away or self.has_left)

    def sat_in(self, round_number: int) -> bool:
        return self.left_in is None or round_number < self.left_in
