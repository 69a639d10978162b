from django.db import models

from game.models import Round, TakenSeat


class DayCount(models.Model):
    """A busy day's results as they were last counted. It names no player and no match."""

    day = models.DateField(primary_key=True)
    margins = models.JSONField()  # [margin, players] pairs without help, and then with it
    counted_at = models.DateTimeField()
    due_at = models.DateTimeField()  # from then on, a visitor sets off the next count

    def __str__(self) -> str:
        return str(self.day)


class Measure(models.Model):
    """What one person gave away in a final round, for Spillestyrke; see `figures.RoundLoss`."""

    seat = models.ForeignKey(TakenSeat, models.CASCADE, related_name="measures", db_index=False)
    round = models.ForeignKey(Round, models.CASCADE, related_name="measures")
    bid = models.FloatField()
    cards = models.FloatField()
    usual = models.FloatField()
    habits = models.JSONField()

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["seat", "round"], name="one_measure_a_seat_and_round")
        ]

    def __str__(self) -> str:
        return str(self.round)
