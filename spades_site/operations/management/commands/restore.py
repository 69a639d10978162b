import sys
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from spades_site.operations import backups


class Command(BaseCommand):
    help = "Replaces everything in the database with a backup. Stop the site first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("backup", type=Path)
        parser.add_argument("--yes", action="store_true", help="do not ask first")

    def handle(self, *args: Any, backup: Path, yes: bool, **options: Any) -> None:
        question = "This replaces everything in the database. Type yes to go on: "
        if not (yes or (sys.stdin.isatty() and input(question) == "yes")):
            raise CommandError("Nothing was restored. Confirm with --yes.")
        try:
            damaged = backups.restore(backup)
        except (backups.BackupError, OSError) as error:
            raise CommandError(error) from None
        self.stdout.write(f"Restored {backup}")
        if damaged:
            self.stdout.write(f"The damaged database is kept as {damaged}")
