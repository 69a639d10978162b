from functools import cached_property

from django.db import models
from django.utils import timezone

from game.ai.reasons import Reason
from game.models import Pov, Round, TakenSeat
from game.review.coach.verdicts import Unit, Verdict


class Analysis(models.Model):
    """The coach's work on one person's final round: first its progress, then its verdicts."""

    seat = models.ForeignKey(TakenSeat, models.CASCADE, related_name="analyses", db_index=False)
    round = models.ForeignKey(Round, models.CASCADE, related_name="analyses")

    requested_at = models.DateTimeField(default=timezone.now)
    # When the work counts as lost, and may be queued again. Each sign of life moves it on.
    due_at = models.DateTimeField(default=timezone.now)
    running = models.BooleanField(default=False)
    percent = models.PositiveSmallIntegerField(default=0)

    finished_at = models.DateTimeField(null=True, blank=True)
    findings = models.JSONField(default=list)
    # For Hvorfor?: by place in the round, each computer's move's `Reason`.
    whys = models.JSONField(default=dict, db_default={})
    # Drawn from the findings: the cost of the mistakes that are counted in points, and the theme
    # of every mistake.
    cost = models.PositiveIntegerField(default=0)
    themes = models.CharField(max_length=255, blank=True)
    # The mistakes that make puzzles, once Dine fejl has worked them out; see `learn.mistakes`.
    puzzles = models.JSONField(null=True, blank=True)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["seat", "round"], name="one_analysis_a_seat_and_round")
        ]

    def __str__(self) -> str:
        return f"Gennemgang af {self.round}"

    @property
    def pov(self) -> Pov:
        return Pov(self.round, self.seat.number, self.seat_id)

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
