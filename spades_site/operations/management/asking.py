import sys
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser


class AskingCommand(BaseCommand):
    """Says what it does, and does it only after a yes."""

    otherwise: str

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--yes", action="store_true", help="do not ask first")

    def handle(self, *args: Any, yes: bool, **options: Any) -> None:
        if not (yes or (sys.stdin.isatty() and input(f"{self.help} Type yes to go on: ") == "yes")):
            raise CommandError(f"{self.otherwise} Confirm with --yes.")
        self.go_on(**options)

    def go_on(self, **options: Any) -> None:
        raise NotImplementedError
