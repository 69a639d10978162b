from functools import cached_property

from django.db import models
from django.db.models import Q
from django.utils import timezone

from game.learn.bank import puzzles
from game.models import Player
from game.review.models import Analysis


class Puzzle(models.Model):
    """A puzzle that a bank has had. Its position and answer are fixed, and it is never deleted."""

    key = models.CharField(primary_key=True, max_length=8)
    use = models.CharField(max_length=5)
    theme = models.CharField(max_length=9)
    place = models.PositiveIntegerField(null=True)  # in today's bank, if it is there
    record = models.JSONField()

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["use", "place"], name="puzzle_by_place")]

    def __str__(self) -> str:
        return self.key

    @cached_property
    def content(self) -> puzzles.Puzzle:
        return puzzles.Puzzle.from_json(self.record)


class PuzzleDay(models.Model):
    """A day whose puzzle is settled. Any other day takes its turn from the bank."""

    day = models.DateField("dato", unique=True)
    puzzle = models.ForeignKey(Puzzle, models.PROTECT, related_name="days")

    class Meta:
        default_permissions = ("view", "change")
        verbose_name = "dagens opgave"
        verbose_name_plural = "dagens opgaver"

    def __str__(self) -> str:
        return f"{self.day:%d.%m.%Y}"


class Answer(models.Model):
    """A player's first answer to a day's puzzle, or to one that was taken by theme."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="answers")
    puzzle = models.ForeignKey(Puzzle, models.PROTECT, related_name="answers")
    day = models.DateField(null=True)
    late = models.BooleanField(default=False)
    card = models.CharField(max_length=2)
    right = models.BooleanField()
    answered_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["puzzle", "day", "late", "right"], name="answer_tally")]
        constraints = [
            models.UniqueConstraint(fields=["player", "day"], name="one_answer_a_day"),
            models.UniqueConstraint(
                fields=["player", "puzzle"], condition=Q(day=None), name="one_answer_a_puzzle"
            ),
        ]

    def __str__(self) -> str:
        return self.card


class LessonProgress(models.Model):
    """How far a player has come in a lesson."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="lessons", db_index=False)
    lesson = models.CharField(max_length=20)
    line = models.CharField(max_length=120, blank=True)  # as `Walk.line`, with spaces between
    finished_at = models.DateTimeField(null=True)  # for the first time
    moved_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["player", "lesson"], name="one_progress")]

    def __str__(self) -> str:
        return self.lesson


class Retry(models.Model):
    """A day's first answer to one of the player's own mistakes. It follows its match."""

    analysis = models.ForeignKey(Analysis, models.CASCADE, related_name="retries", db_index=False)
    place = models.PositiveSmallIntegerField()  # of the mistake, among the round's moves
    day = models.DateField()
    move = models.CharField(max_length=2)
    right = models.BooleanField()

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["analysis", "place", "day"], name="one_retry_a_day")
        ]

    def __str__(self) -> str:
        return self.move
