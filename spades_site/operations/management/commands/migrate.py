from typing import Any

from django.core.management.base import CommandError
from django.core.management.commands import migrate

from spades_site.operations import locks
from spades_site.operations.checks import check_data_dir


class Command(migrate.Command):
    """Django's own `migrate`, in one process at a time."""

    def handle(self, *args: Any, **options: Any) -> None:
        for error in check_data_dir():
            raise CommandError(f"{error.msg} {error.hint}")
        with locks.alone("migrating"):
            super().handle(*args, **options)
