from functools import cached_property

from django.db import models
from django.utils import timezone

from game.models import Match, Round
from game.review.coach.verdicts import Unit, Verdict


class Analysis(models.Model):
    """The coach's work on one final round: first its progress, then its verdicts for good."""

    round = models.OneToOneField(Round, models.CASCADE, primary_key=True, related_name="analysis")
    # The round's own, so that Statistik finds a player's analyses without reading every round.
    match = models.ForeignKey(Match, models.CASCADE, related_name="analyses")

    requested_at = models.DateTimeField(default=timezone.now)
    # When the work counts as lost, and may be queued again. Each sign of life moves it on.
    due_at = models.DateTimeField(default=timezone.now)
    running = models.BooleanField(default=False)
    percent = models.PositiveSmallIntegerField(default=0)

    finished_at = models.DateTimeField(null=True, blank=True)
    findings = models.JSONField(default=list)
    # Drawn from the findings, for Statistik: the cost of the mistakes that are counted in points,
    # and the theme of every mistake.
    cost = models.PositiveIntegerField(default=0)
    themes = models.CharField(max_length=255, blank=True)

    class Meta:
        verbose_name = "gennemgang"
        verbose_name_plural = "gennemgange"

    def __str__(self) -> str:
        return f"Gennemgang af {self.round}"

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
