"""A day's margins. A busy day is counted in the background, so that no visitor waits for it."""

from datetime import date, datetime, timedelta

from django.utils import timezone

from game.services import background
from stats import queries
from stats.models import DayCount

MANY = 5000  # results
RECOUNT_AFTER = timedelta(minutes=1)


def margins_of(day: date) -> tuple[datetime, queries.Margins]:
    """The day's margins, and when they were counted."""
    stored = DayCount.objects.filter(day=day)
    if (kept := stored.first()) is None:
        return _count(day)
    now = timezone.now()
    # Of the visitors who find it due, only the one whose update wins sends the job.
    if kept.due_at <= now and stored.filter(due_at=kept.due_at).update(due_at=now + RECOUNT_AFTER):
        background.submit(recount_day, day.isoformat(), queue=background.Queue.BACKLOG)
    return kept.counted_at, {False: dict(kept.margins[0]), True: dict(kept.margins[1])}


def recount_day(day: str) -> None:
    _, margins = _count(date.fromisoformat(day))
    if not _is_busy(margins):  # players have deleted their data
        DayCount.objects.filter(day=day).delete()


def _count(day: date) -> tuple[datetime, queries.Margins]:
    margins, now = queries.margins_of_day(day), timezone.now()
    if _is_busy(margins):
        pairs = [list(margins[helped].items()) for helped in (False, True)]
        fresh = {"margins": pairs, "counted_at": now, "due_at": now + RECOUNT_AFTER}
        DayCount.objects.update_or_create(fresh, day=day)
    return now, margins


def _is_busy(margins: queries.Margins) -> bool:
    return sum(sum(field.values()) for field in margins.values()) >= MANY
