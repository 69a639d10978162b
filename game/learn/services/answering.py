"""What a player does in Lær. Each write holds the player, so of two tabs the first counts."""

from datetime import date
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from game.common import dates
from game.learn import mistakes, queries, schedule
from game.learn.course.script import Lesson
from game.learn.course.walk import Walk
from game.learn.models import Answer, LessonProgress, Puzzle, Retry
from game.models import Match
from game.rules.moves import Move
from game.services import locking
from game.services.errors import Refused, Stale

ANSWERED = "Du havde allerede svaret, og det er dit første svar, der tæller."


@transaction.atomic
def go_on(player_id: UUID, lesson: Lesson, move: Move | None, seen_version: int) -> Walk:
    """The lesson after a right move, or with None at its next deal. A wrong one stores nothing."""
    locking.lock_unmerged_player(player_id)
    walk = queries.walk_in(player_id, lesson)
    if walk.version != seen_version:
        raise Stale
    walk, now = walk.next_scene() if move is None else walk.after(move), timezone.now()
    progress, _ = LessonProgress.objects.get_or_create(player_id=player_id, lesson=lesson.slug)
    progress.line, progress.moved_at = " ".join(walk.line), now
    progress.finished_at = progress.finished_at or (now if walk.finished else None)
    progress.save()
    return walk


def restart(player_id: UUID, lesson: Lesson) -> None:
    """Takes the lesson back to its beginning. One that has been finished stays so."""
    LessonProgress.objects.filter(player_id=player_id, lesson=lesson.slug).update(line="")


@transaction.atomic
def answer(player_id: UUID, puzzle: Puzzle, day: date | None, move: Move) -> None:
    locking.lock_unmerged_player(player_id)
    if queries.answer_to(player_id, puzzle, day):
        raise Refused(ANSWERED)
    content = puzzle.content
    content.position.state.after(move)  # an illegal card is no answer
    Answer.objects.create(
        player_id=player_id,
        puzzle=puzzle,
        day=day,
        late=day is not None and schedule.is_late(day),
        card=str(move),
        right=move in content.position.equals_of(content.answer),
        answered_at=timezone.now(),
    )


@transaction.atomic
def retry(mistake: mistakes.Mistake, move: Move) -> None:
    analysis, place, today = mistake.analysis, mistake.verdict.place, dates.today()
    locking.lock_matches(Match.objects.filter(pk=analysis.seat.match_id))
    current = mistakes.find(analysis.seat.player_id, analysis.round_id, place)
    if not current:
        raise Stale
    if current.answered(today):
        raise Refused(ANSWERED)
    current.position.state.after(move)  # an illegal move is no answer
    right = move in current.answers
    Retry.objects.create(analysis=analysis, place=place, day=today, move=str(move), right=right)
