from collections import Counter
from contextlib import nullcontext
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from spades_site.operations import chores
from spades_site.privacy import retention


class Command(BaseCommand):
    help = "Deletes the data that is past its retention. The site does so each night."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--dry-run", action="store_true", help="count, and delete nothing")

    def handle(self, *args: Any, dry_run: bool, **options: Any) -> None:
        counts: Counter[str] = Counter()
        with nullcontext() if dry_run else chores.doing(chores.CLEAN_UP):
            for name, rows in retention.expired():
                counts[name] += rows.count() if dry_run else retention.delete(rows)
        told = ", ".join(f"{name} {count}" for name, count in counts.items())
        self.stdout.write(f"{'Would delete' if dry_run else 'Deleted'}: {told}")
