from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from spades_site.operations import backups


class Command(BaseCommand):
    help = "Writes a backup of the database, and deletes the folder's expired ones."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", type=Path, nargs="?", default=settings.DATA_DIR / "backups")

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        try:
            self.stdout.write(str(backups.make(folder)))
        except (backups.BackupError, OSError) as error:
            raise CommandError(error) from None
