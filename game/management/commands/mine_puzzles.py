"""Makes the bank of puzzles again, or checks it."""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import compress
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from game.common import dates
from game.learn import schedule
from game.learn.bank import puzzles, selection
from game.learn.bank.puzzles import Puzzle, Use

LEAST_KEPT = 0.99


class Command(BaseCommand):
    help = "Mines puzzles from Mellem's matches."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--seed", default="bank")
        parser.add_argument("--matches", type=int, default=6000)
        parser.add_argument("--bank", type=Path, default=puzzles.BANK, help="the file")
        parser.add_argument(
            "--check", action="store_true", help="search the bank again, at ten times the effort"
        )
        parser.add_argument(
            "--retire", action="store_true", help="check, and remove what is no longer clear"
        )

    def handle(self, *_: Any, seed: str, matches: int, bank: Path, **options: Any) -> None:
        check = options["check"] or options["retire"]
        if matches < 1:
            raise CommandError("--matches must be 1 or more.")
        if not (bank.is_file() if check else bank.parent.is_dir()):
            raise CommandError(f"Cannot {'read' if check else 'write'} {bank}.")
        from game.learn.bank import mining

        with ProcessPoolExecutor() as pool:
            if check:
                stored = [Puzzle.from_json(record) for record in puzzles.read(bank)]
                leads = list(pool.map(partial(mining.lead_of, seed=seed), stored))
                if options["retire"]:
                    stored, leads = self._retire(stored, leads, bank)
                self._report(stored, leads)
                return
            mined = pool.map(mining.mine_match, (f"{seed}:{number}" for number in range(matches)))
            found = [puzzle for of_match in mined for puzzle in of_match]
        puzzles.write(chosen := selection.select(found, seed), bank)
        self.stdout.write(f"{len(chosen)} of {len(found)} fair positions are in {bank}.")
        self._spread(chosen)

    def _retire(
        self, bank: list[Puzzle], leads: list[float], path: Path
    ) -> tuple[list[Puzzle], list[float]]:
        from game.learn.bank.mining import LEAST_GAP

        # A day that has come, or is about to, has the same puzzle on every site.
        daily = [each for each in bank if each.use is Use.DAILY]
        come = daily[: max(0, (dates.today() - schedule.FIRST_DAY).days + 2)]
        clear = [lead >= LEAST_GAP or each in come for each, lead in zip(bank, leads, strict=True)]
        puzzles.write(kept := [*compress(bank, clear)], path)
        wrong = sum(lead <= 0 and not stays for lead, stays in zip(leads, clear, strict=True))
        self.stdout.write(f"{clear.count(False)} are retired, {wrong} for another answer.")
        return kept, [*compress(leads, clear)]

    def _report(self, bank: Sequence[Puzzle], leads: Sequence[float]) -> None:
        from game.learn.bank.mining import LEAST_GAP

        self._spread(bank)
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
