import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from game.common.json_values import Fault
from game.fairness import checks, reading


class Command(BaseCommand):
    help = (
        "Checks a downloaded match record's fingerprint, deals, moves, scores and end. "
        "Names the first thing that is wrong, with exit status 1."
    )
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("record", metavar="RECORD.json", help="a file, or - for standard input")
        parser.add_argument("--fingerprint", help="the fingerprint noted before the first bid")
        parser.add_argument("--seed", help="the seed, for a record saved before it was revealed")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            record = _read(options["record"])
            report = checks.verify(record, seed=options["seed"], fingerprint=options["fingerprint"])
        except Fault as fault:
            self.stderr.write(f"FAILED: {fault}.")
            sys.exit(1)
        for line in report.checked:
            self.stdout.write(f"Checked: {line}.")
        for line in report.unchecked:
            self.stdout.write(f"Not checked: {line}.")
        self.stdout.write("OK, as far as it could be checked." if report.unchecked else "OK.")


def _read(path: str) -> dict[str, object]:
    try:
        if path == "-":
            return reading.read(sys.stdin.buffer)
        with Path(path).open("rb") as file:
            return reading.read(file)
    except OSError as error:
        raise Fault(f"cannot read {path}: {error.strerror}") from None
