"""Lets an outside program play against, or with, the site's own computer players."""

import sys
from argparse import ArgumentParser
from contextlib import suppress
from functools import partial
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from game.ai.players import decide, warm_up
from game.ai.protocol import answer, lines_of
from game.ai.view import Level

LONGEST_THINK_MS = 60_000


class Command(BaseCommand):
    help = "Reads one JSON view a line, and answers each with a bid or a card and its reason."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--level", choices=[level.value for level in Level], required=True)
        parser.add_argument(
            "--think-ms",
            type=float,
            metavar="N",
            help="CPU time a decision for the hard level, in place of its fixed number of samples",
        )

    def handle(self, *args: Any, level: str, think_ms: float | None, **options: Any) -> None:
        if think_ms is not None and not 0 < think_ms <= LONGEST_THINK_MS:
            raise CommandError(f"--think-ms must be above 0 and at most {LONGEST_THINK_MS}.")
        player = partial(decide, level, think_ms=think_ms)
        with suppress(BrokenPipeError, KeyboardInterrupt):
            if level == Level.HARD:
                warm_up()
            for line in lines_of(sys.stdin.buffer):
                self.stdout.write(answer(line, player))
                self.stdout.flush()
