from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.db import Error

from spades_site.operations import locks
from spades_site.operations.backups import BackupError, restoring
from spades_site.operations.management.asking import AskingCommand


class Command(AskingCommand):
    help = "Replaces everything in the database with a backup."
    otherwise = "Nothing was restored."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("backup", type=Path)
        super().add_arguments(parser)

    def go_on(self, **options: Any) -> None:
        with locks.not_serving() as stopped:
            if not stopped:
                raise CommandError(f"{self.otherwise} Stop the site first.")
            try:
                for line in filter(None, restoring.restore(options["backup"])):
                    self.stdout.write(line)
            except (BackupError, OSError, Error) as error:
                raise CommandError(str(error).partition("\n")[0]) from None
