"""Tells a shared table whether there is news, and lets its request wait until there is.

One thread in each process watches all the tables that wait, with one query. So it takes no broker,
and a request that waits holds no database connection.
"""

import threading
import time
from collections.abc import Collection
from contextlib import suppress
from datetime import datetime
from functools import cache
from uuid import UUID

from django.conf import settings
from django.db import close_old_connections
from django.utils import timezone

from game.models import Match
from game.models.match import WAIT_FOR_A_PERSON
from game.services import turns

LONGEST_WAIT_SECONDS = 4  # a table gives up on an answer after 8, and the database may take 3
WATCH_EVERY_SECONDS = 0.1

_SHARED = Match.objects.filter(kind__in=Match.Kind.where(lambda traits: traits.shared)).values_list(
    "pk", "version", "moved_at", "waiting_since"
)
_waiting: dict[threading.Event, tuple[UUID, int]] = {}


def stamp_of(version: int, moved_at: datetime) -> int:
    """A number that changes with anything a shared table shows. It is odd once the wait is long."""
    return 2 * version + (timezone.now() - moved_at >= WAIT_FOR_A_PERSON)


def any_since(match_id: UUID, stamp: int, *, wait: bool) -> bool:
    """Whether a shared table has news since `stamp`. With `wait`, it waits a while for some."""
    # Each waiting table takes a thread, so beyond the limit the answer comes at once.
    if wait and len(_waiting) < settings.WAITING_TABLES and _comes(match_id, stamp):
        return True
    return _stamps([match_id]).get(match_id) != stamp


def _comes(match_id: UUID, stamp: int) -> bool:
    _start_watching()
    _waiting[news := threading.Event()] = match_id, stamp
    try:
        return news.wait(LONGEST_WAIT_SECONDS)
    finally:
        del _waiting[news]


@cache
def _start_watching() -> None:
    threading.Thread(target=_watch, name="news", daemon=True).start()


def _watch() -> None:
    while True:
        time.sleep(WATCH_EVERY_SECONDS)
        if not (waiting := _waiting.copy()):
            continue
        stamps = {}
        with suppress(Exception):  # each request then meets the fault itself, and tells its table
            try:
                stamps = _stamps({match_id for match_id, _ in waiting.values()})
            finally:
                close_old_connections()
        for news, (match_id, stamp) in waiting.items():
            if stamps.get(match_id) != stamp:
                news.set()


def _stamps(match_ids: Collection[UUID]) -> dict[UUID, int]:
    """The stamps of shared matches. One where Svær is late has none: its table must see to that."""
    late = timezone.now() - turns.EARLIEST_ALARM
    return {
        pk: stamp_of(version, moved_at)
        for pk, version, moved_at, waiting_since in _SHARED.filter(pk__in=match_ids)
        if waiting_since is None or waiting_since > late
    }
