"""When the daily backup and clean-up were last done, and whether they are due."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, time, timedelta

from django.conf import settings
from django.db import Error
from django.utils import timezone

from spades_site.operations.models import Chore

# Each is a management command. The backup comes first, so that it holds what is cleaned up.
BACKUP, CLEAN_UP = "backup", "clean_up"
DUE_AT = time(4)
LATE_AFTER = timedelta(days=2)


def of_this_site() -> list[str]:
    return [CLEAN_UP] if settings.EXTERNAL_BACKUP_DAYS else [BACKUP, CLEAN_UP]


def is_due(name: str, *, unless_tried_since: datetime) -> bool:
    chore = Chore.objects.filter(pk=name).first()
    if chore is None:
        return True
    now = timezone.localtime()
    night = datetime.combine(now.date() - timedelta(days=now.time() < DUE_AT), DUE_AT, now.tzinfo)
    soon = now + timedelta(hours=1)  # a later time is a wrong clock's, and puts nothing off
    done = chore.done_at and night <= chore.done_at < soon
    return not (done or unless_tried_since <= chore.tried_at < soon)


def note_a_try(name: str) -> None:
    Chore.objects.update_or_create({"tried_at": timezone.now()}, pk=name)


@contextmanager
def doing(name: str) -> Iterator[None]:
    """Records how the chore in the block went, where the database can take that."""
    try:
        yield
    except Exception as error:
        _record(name, failure=str(error).partition("\n")[0] or type(error).__name__)
        raise
    _record(name, failure="", done_at=timezone.now(), host=socket.gethostname())


def states() -> dict[str, str]:
    stored = Chore.objects.in_bulk()
    found = {BACKUP: "elsewhere"}
    for name in of_this_site():
        chore = stored.get(name)
        late = chore and timezone.now() - (chore.done_at or chore.first_tried_at) > LATE_AFTER
        found[name] = "late" if late else "ok"
    return found


def is_backed_up_elsewhere(since: datetime) -> bool:
    """Whether the owner makes the backups, or another machine has made one after `since`."""
    by_others = Chore.objects.filter(pk=BACKUP).exclude(host=socket.gethostname())
    return bool(settings.EXTERNAL_BACKUP_DAYS) or by_others.filter(done_at__gt=since).exists()


def _record(name: str, **outcome: object) -> None:
    with suppress(Error):
        Chore.objects.update_or_create(outcome, pk=name)
