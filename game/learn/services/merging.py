"""Lær's part of making two players one. The answers to Dine fejl follow their matches."""

from collections.abc import Callable, Hashable
from typing import Any
from uuid import UUID

from django.db.models import F, QuerySet

from game.learn.models import Answer, LessonProgress


def merge(leaving_id: UUID, staying_id: UUID) -> None:
    """Moves the answers and lessons to the player who stays.

    Of two answers the first is kept. Of two tries at a lesson: a finished one, or the latest.
    """
    both = {"player_id__in": (leaving_id, staying_id)}
    answers = Answer.objects.filter(**both).order_by("answered_at", "pk")
    _keep_first(answers, lambda answer: answer.day or answer.puzzle_id, staying_id)
    lessons = LessonProgress.objects.filter(**both)
    lessons = lessons.order_by(F("finished_at").asc(nulls_last=True), "-moved_at")
    _keep_first(lessons, lambda progress: progress.lesson, staying_id)


def _keep_first(rows: QuerySet[Any], subject: Callable[[Any], Hashable], player_id: UUID) -> None:
    firsts: dict[Hashable, int] = {}
    twins = [row.pk for row in rows if firsts.setdefault(subject(row), row.pk) != row.pk]
    rows.filter(pk__in=twins).delete()
    rows.update(player_id=player_id)
