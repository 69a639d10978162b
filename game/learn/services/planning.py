"""Which puzzles the site has, and which of them the coming days get."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any

from django.db import transaction

from game.common import dates
from game.common.locks import wait_for_turn
from game.learn import schedule
from game.learn.bank.puzzles import Use
from game.learn.models import Puzzle, PuzzleDay
from game.services.errors import Refused

LOCK = "puzzle days"
FIXED = "answer", "use", "scores", "bags", "target"  # the key fixes the rest of the position


@transaction.atomic
def install(bank: Sequence[dict[str, Any]]) -> None:
    """Brings the site up to date with a bank. Each day that has come keeps its puzzle."""
    wait_for_turn(LOCK)
    known = Puzzle.objects.in_bulk()
    wanted = {key: Puzzle(key, p.use, p.theme, None, p.record) for key, p in known.items()}
    for place, record in enumerate(bank):
        key, offered = record["key"], "retired" not in record
        # The answers that have been given must stay right or wrong.
        alike = key not in known or all(record[each] == known[key].record[each] for each in FIXED)
        kept = record if alike else known[key].record
        wanted[key] = Puzzle(key, kept["use"], kept["theme"], place if offered else None, kept)
    changed = [
        each
        for key, each in wanted.items()
        if key not in known or (known[key].place, known[key].record) != (each.place, each.record)
    ]
    if changed and schedule.in_bank(Use.DAILY).exists():
        _settle_days()
    Puzzle.objects.bulk_create(
        changed,
        update_conflicts=True,
        unique_fields=["key"],
        update_fields=["theme", "place", "record"],
    )


def _settle_days() -> None:
    """Stores the puzzle of each day up to tomorrow, which may come before the upgrade has ended."""
    today = dates.today()
    first = min(schedule.FIRST_DAY, today)
    days = (first + timedelta(number) for number in range((today - first).days + 2))
    settled = [PuzzleDay(day=day, puzzle=schedule.by_turn(day)) for day in days]
    PuzzleDay.objects.bulk_create(settled, ignore_conflicts=True)


@transaction.atomic
def swap(day: date, puzzle: Puzzle, seen_key: str) -> PuzzleDay:
    """Gives a coming day another puzzle. `seen_key` is of the one that the editor's page showed."""
    wait_for_turn(LOCK)
    if day <= dates.today():
        raise Refused("Dagen er begyndt, så dens opgave kan ikke længere skiftes.")
    if schedule.puzzle_of(day).key not in (seen_key, puzzle.key):
        raise Refused("En anden har lige skiftet dagens opgave. Se den her, før du skifter igen.")
    return PuzzleDay.objects.update_or_create(day=day, defaults={"puzzle": puzzle})[0]
