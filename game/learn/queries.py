"""Reads of a player's lessons and answers."""

from collections.abc import Iterable
from datetime import date, timedelta
from itertools import groupby
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Count, F, Q, QuerySet

from game.common import dates
from game.learn import course, schedule
from game.learn.bank.puzzles import PuzzleTheme, Use
from game.learn.course.script import Lesson
from game.learn.course.walk import Walk
from game.learn.models import Answer, LessonProgress, Puzzle, Retry


class Streak(NamedTuple):
    current: int
    best: int


class Tally(NamedTuple):
    right: int
    answered: int


class ThemeTally(NamedTuple):
    theme: PuzzleTheme
    right: int
    answered: int
    puzzles: int


def walk_in(player_id: UUID, lesson: Lesson) -> Walk:
    lines = LessonProgress.objects.filter(player=player_id, lesson=lesson.slug).values_list("line")
    return Walk.resumed(lesson, next((line.split() for (line,) in lines), []))


def finished_lessons(player_id: UUID) -> set[str]:
    finished = LessonProgress.objects.filter(player_id=player_id, finished_at__isnull=False)
    return set(finished.values_list("lesson", flat=True))


def next_lesson(finished: set[str]) -> Lesson | None:
    """The first unfinished lesson, in the second part if one of its lessons is finished."""
    # One who has gone straight to the second part knows the rules, and is not sent back.
    skipped = any(each.slug in finished for each in course.second_part())
    lessons = course.second_part() if skipped else course.lessons()
    return next((each for each in lessons if each.slug not in finished), None)


def answer_to(player_id: UUID, puzzle: Puzzle, day: date | None) -> Answer | None:
    return Answer.objects.filter(player_id=player_id, puzzle=puzzle, day=day).first()


def answers_since(player_id: UUID, first: date) -> dict[date | None, Answer]:
    return {each.day: each for each in Answer.objects.filter(player_id=player_id, day__gte=first)}


def has_answered_today(player_id: UUID) -> bool:
    return Answer.objects.filter(player_id=player_id, day=dates.today()).exists()


def tally(puzzle: Puzzle, day: date | None) -> Tally:
    """How many have answered the puzzle, and how many rightly. A day's late ones are left out."""
    answers = puzzle.answers.filter(day=day, late=False)
    counts = answers.aggregate(solved=Count("right", filter=Q(right=True)), all=Count("right"))
    return Tally(counts["solved"], counts["all"])


def daily_streak(player_id: UUID) -> Streak:
    """Days in a row that were solved on the day. It lives until today's is missed."""
    on_time = Answer.objects.filter(player_id=player_id, day__isnull=False, late=False)
    solved, today = dict(on_time.values_list("day", "right")), dates.today()
    first, last = min(filter(None, solved), default=today), today - timedelta(today not in solved)
    span = (first + timedelta(days) for days in range((last - first).days + 1))
    return _streak(solved.get(day, False) for day in span)


def theme_streak(player_id: UUID) -> Streak:
    return _streak(theme_answers(player_id).reverse().values_list("right", flat=True))


def _streak(outcomes: Iterable[bool]) -> Streak:
    runs = [sum(run) for _, run in groupby(outcomes)] or [0]
    return Streak(runs[-1], max(runs))


def theme_answers(player_id: UUID) -> QuerySet[Answer]:
    """The player's answers to puzzles by theme, newest first."""
    own = Answer.objects.filter(player_id=player_id, day=None)
    return own.select_related("puzzle").order_by("-answered_at", "-pk")


def unanswered(player_id: UUID, theme: str) -> QuerySet[Puzzle]:
    answered = Answer.objects.filter(player_id=player_id, day=None).values("puzzle")
    return schedule.in_bank(Use.THEME).filter(theme=theme).exclude(pk__in=answered)


def theme_tallies(player_id: UUID) -> list[ThemeTally]:
    offered = schedule.in_bank(Use.THEME).order_by()
    sizes = dict(offered.values_list("theme").annotate(Count("pk")))
    own = Answer.objects.filter(player_id=player_id, day=None, puzzle__in=offered)
    answers = list(own.values_list("puzzle__theme", "right"))
    counts = (
        (t, answers.count((t, True)), answers.count((t, False))) for t in PuzzleTheme if t in sizes
    )
    return [ThemeTally(theme, right, right + wrong, sizes[theme]) for theme, right, wrong in counts]


def export(player_id: UUID) -> dict[str, Any]:
    """The player's lessons, answers and retries, for Hent mine data."""
    lessons = LessonProgress.objects.filter(player_id=player_id).order_by("pk")
    answers = Answer.objects.filter(player_id=player_id).order_by("pk")
    retries = Retry.objects.filter(analysis__seat__player=player_id).order_by("pk")
    return {
        "lessons": list(lessons.values("lesson", "line", "finished_at", "moved_at")),
        "answers": list(answers.values("puzzle", "day", "late", "card", "right", "answered_at")),
        "retries": list(
            retries.values("place", "day", "move", "right", round=F("analysis__round"))
        ),
    }
