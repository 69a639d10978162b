"""Renews the bank of puzzles, or checks it."""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from game.common import dates
from game.learn import schedule
from game.learn.bank import puzzles, selection
from game.learn.bank.puzzles import Puzzle, Use

LEAST_KEPT = 0.99
WHOLLY_MINED = 1 / 8  # of the matches. The rest are searched for the scarce themes


class Command(BaseCommand):
    help = "Explains the bank's puzzles anew, and adds some from Mellem's matches."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--seed", default="bank")
        parser.add_argument("--matches", type=int, default=3200)
        parser.add_argument("--bank", type=Path, default=puzzles.BANK, help="the file")
        parser.add_argument(
            "--check", action="store_true", help="search the bank again, at ten times the effort"
        )
        parser.add_argument(
            "--retire", action="store_true", help="renew the bank with no mining, and check it"
        )

    def handle(self, *_: Any, seed: str, matches: int, bank: Path, **options: Any) -> None:
        check = options["check"] or options["retire"]
        if matches < 1:
            raise CommandError("--matches must be 1 or more.")
        if not (bank.is_file() if check else bank.parent.is_dir()):
            raise CommandError(f"Cannot {'read' if check else 'write'} {bank}.")
        from game.learn.bank import explaining, mining

        stored = [*map(Puzzle.from_json, puzzles.read(bank))] if bank.is_file() else []
        with ProcessPoolExecutor() as pool:
            if not options["check"]:
                seeds = [f"{seed}:{number}" for number in range(0 if check else matches)]
                scarce_only = (number >= WHOLLY_MINED * matches for number in range(matches))
                found = [*chain.from_iterable(pool.map(mining.mine_match, seeds, scarce_only))]
                # A day that has come, or is about to, has the same puzzle on every site.
                daily = sum(each.use is Use.DAILY and not each.retired for each in stored)
                days = min(daily, max(0, (dates.today() - schedule.FIRST_DAY).days + 2))
                renewed = [*pool.map(explaining.explained, stored)]
                puzzles.write(stored := selection.select(renewed, found, days, seed), bank)
                added, retired = len(stored) - len(renewed), sum(each.retired for each in stored)
                self.stdout.write(
                    f"{added} of {len(found)} found are new, and {retired} are retired."
                )
            offered = [each for each in stored if not each.retired]
            self._spread(offered)
            if check:
                self._report(offered, [*pool.map(partial(mining.lead_of, seed=seed), offered)])

    def _report(self, bank: Sequence[Puzzle], leads: Sequence[float]) -> None:
        from game.learn.bank.explaining import LEAST_GAP

        for puzzle, lead in zip(bank, leads, strict=True):
            if lead < LEAST_GAP:
                self.stdout.write(f"{puzzle.key} leads by {lead:.1f} points")
        kept, clear = sum(lead > 0 for lead in leads), sum(lead >= LEAST_GAP for lead in leads)
        self.stdout.write(
            f"{kept} of {len(bank)} keep their answer, {clear} by {LEAST_GAP} points."
        )
        if kept < LEAST_KEPT * len(bank):
            raise CommandError(f"Fewer than {LEAST_KEPT:.0%} keep their answer.")

    def _spread(self, bank: Sequence[Puzzle]) -> None:
        for name, values in {
            "use": [each.use.value for each in bank],
            "theme": [each.theme.value for each in bank],
            "difficulty": [str(each.difficulty) for each in bank],
            "trick": [f"{each.position.trick:2}" for each in bank],
        }.items():
            counts = (
                f"{value.strip()}: {count}" for value, count in sorted(Counter(values).items())
            )
            self.stdout.write(f"{name:11}{', '.join(counts)}")
