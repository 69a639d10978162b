"""Makes the computer players' weights again by seeded self-play."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from game.ai.weights import FOLDER

PARTS = ("policy", "habits", "forecasts", "tables", "considerations")


class Command(BaseCommand):
    help = "Fits the files in game/ai/weights. The defaults are those of the shipped ones."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--seed", type=int, default=1)
        parser.add_argument("--scale", type=float, default=1.0, help="share of the usual rounds")
        parser.add_argument("--out", type=Path, default=FOLDER, help="folder to write")
        parser.add_argument("--only", nargs="+", default=[], choices=PARTS, help="parts to fit")

    def handle(self, *args: Any, seed: int, scale: float, out: Path, **options: Any) -> None:
        if seed < 0 or not 0 < scale <= 1000:
            raise CommandError("--seed must be 0 or more, and --scale above 0 and at most 1000.")
        try:
            out.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise CommandError(f"Cannot write to {out}: {error.strerror}") from None
        from game.ai.training.fitting.everything import fit_all

        shown: set[str] = set()

        def report(part: str, done: float) -> None:
            line = f"{part}: {int(20 * done) * 5}%"
            if line not in shown:
                shown.add(line)
                self.stdout.write(line)
                self.stdout.flush()

        self.stdout.write("Compiling the fitting code.")
        fit_all(out, seed, scale, report, options["only"])
        self.stdout.write(f"The weights are in {out}.")
