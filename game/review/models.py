from functools import cached_property

from django.db import models
from django.utils import timezone

from game.ai.reasons import Reason
from game.models import Match, Pov, Round, TakenSeat
from game.review.coach.verdicts import Unit, Verdict


class Coaching(models.Model):
    """The coach's work on one seat's final round: first its progress, then its verdicts for good.

    Verdicts name the others Oskar, Mille and Freja, so that no nickname is stored in them.
    """

    requested_at = models.DateTimeField(default=timezone.now)
    # When the work counts as lost, and may be queued again. Each sign of life moves it on.
    due_at = models.DateTimeField(default=timezone.now)
    running = models.BooleanField(default=False)
    percent = models.PositiveSmallIntegerField(default=0)

    finished_at = models.DateTimeField(null=True, blank=True)
    findings = models.JSONField(default=list)
    # For Hvorfor?: by place in the round, each computer's move's `Reason`.
    whys = models.JSONField(default=dict, db_default={})
    # Drawn from the findings, for Statistik: the cost of the mistakes that are counted in points,
    # and the theme of every mistake.
    cost = models.PositiveIntegerField(default=0)
    themes = models.CharField(max_length=255, blank=True)

    class Meta:
        abstract = True

    @property
    def finished(self) -> bool:
        return self.finished_at is not None

    @property
    def mistakes(self) -> int:
        return len(self.themes.split())

    @property
    def cost_in_full(self) -> bool:
        """Whether `cost` covers all the mistakes."""
        return all(each.unit is Unit.POINTS for each in self.verdicts if each.is_mistake)

    @cached_property
    def verdicts(self) -> list[Verdict]:
        return [Verdict.from_json(each) for each in self.findings]

    def why(self, place: int) -> Reason | None:
        return Reason.from_json(self.whys[str(place)]) if str(place) in self.whys else None


class Analysis(Coaching):
    """For the match's own player."""

    round = models.OneToOneField(Round, models.CASCADE, primary_key=True, related_name="analysis")
    # The round's own, so that Statistik finds a player's analyses without reading every round.
    match = models.ForeignKey(Match, models.CASCADE, related_name="analyses")

    class Meta:
        verbose_name = "gennemgang"
        verbose_name_plural = "gennemgange"

    def __str__(self) -> str:
        return f"Gennemgang af {self.round}"

    @property
    def pov(self) -> Pov:
        return Pov.of_owner(self.round)


class SeatAnalysis(Coaching):
    """For one of the people in a shared match."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="seat_analyses")
    seat = models.ForeignKey(TakenSeat, models.CASCADE, related_name="analyses", db_index=False)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["seat", "round"], name="one_analysis_a_seat_and_round")
        ]

    def __str__(self) -> str:
        return f"Gennemgang af {self.round}"

    @property
    def pov(self) -> Pov:
        return Pov(self.round, self.seat.number)


AnyAnalysis = Analysis | SeatAnalysis
