from contextlib import nullcontext
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from spades_site.operations import chores
from spades_site.operations.backups import BackupError, files


class Command(BaseCommand):
    help = "Writes a backup of the database, and deletes the folder's expired ones."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", type=Path, nargs="?", default=files.own_folder())

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        try:
            with chores.doing(chores.BACKUP) if folder == files.own_folder() else nullcontext():
                self.stdout.write(str(files.make(folder)))
            files.prune(folder)
        except (BackupError, OSError) as error:
            raise CommandError(error) from None
