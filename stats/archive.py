"""What a day shows in the archive's calendar."""

from collections.abc import Mapping
from datetime import date

from django.urls import reverse

from game import days
from game.common.calendars import Square
from game.models import Match
from game.models.status import PLAYED_OUT
from game.templatetags.cards import signed
from stats.queries import Attempt


def square_of(attempts: Mapping[date, Attempt], day: date) -> Square:
    attempt, named = attempts.get(day), days.in_words(day)
    ended = attempt and not attempt.playing
    address = reverse("stats:day-result" if ended else "game:day", args=[day.isoformat()])
    if attempt is None:
        return Square(address, f"{named}: ikke spillet")
    outcome, mark = f"{named}: {Match.Status(attempt.status).label}", "×" if ended else "…"
    if attempt.status in PLAYED_OUT:
        outcome, mark = f"{outcome} med {abs(attempt.margin)} point", signed(attempt.margin)
    notes = {"spillet senere": attempt.late, "med hjælp": attempt.helped}
    description = ", ".join([outcome, *filter(notes.get, notes)])
    return Square(address, description, attempt.status, mark, attempt.late, attempt.helped)
