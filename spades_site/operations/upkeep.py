"""The site backs itself up and cleans up. Every web process watches, and one does the work."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from io import StringIO

from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from spades_site.operations import chores, database_faults, locks, pool
from spades_site.operations.backups import files

logger = logging.getLogger(__name__)

LOOK_EVERY_SECONDS = 60
RETRY_AFTER = timedelta(hours=1)


def watch(started_at: datetime) -> None:
    def keep_looking() -> None:
        pool.unhurried.set(True)
        while True:
            do_what_is_due(started_at)
            connection.close()
            time.sleep(LOOK_EVERY_SECONDS)

    threading.Thread(target=keep_looking, name="upkeep", daemon=True).start()


def do_what_is_due(started_at: datetime) -> None:
    """Does the chores that are due, and prunes the backups.

    A chore that has failed is tried again each hour, and once more after each start.
    """
    lately = max(started_at, timezone.now() - RETRY_AFTER)
    for name in chores.of_this_site():
        with _apart_from_the_rest(name):
            if chores.is_due(name, unless_tried_since=lately):
                _do(name, lately)
    with _apart_from_the_rest("pruning"):
        has_newer = chores.is_backed_up_elsewhere(since=timezone.now() - files.KEPT_FOR)
        files.prune(files.own_folder(), keep_the_last=not has_newer)


def _do(name: str, lately: datetime) -> None:
    with locks.alone("upkeep"):
        if chores.is_due(name, unless_tried_since=lately):
            chores.note_a_try(name)
            call_command(name, stdout=(told := StringIO()))
            logger.info("Daily %s: %s", name, told.getvalue().strip())


@contextmanager
def _apart_from_the_rest(name: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if not database_faults.diagnose(error):  # the requests tell of a sick database
            reason = str(error).partition("\n")[0]
            logger.error("Daily %s failed: %s: %s", name, type(error).__name__, reason)
