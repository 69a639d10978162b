"""What an error says is wrong with the database, and whether players have just met one."""

import mmap
import struct
import time
from enum import StrEnum

from django.db import Error, InterfaceError, OperationalError, connection


class Ailment(StrEnum):
    DOWN = "down"
    READ_ONLY = "read-only"
    FULL = "full"


# Postgres's SQLSTATE, or SQLite's name for the error.
CODES = {
    "25006": Ailment.READ_ONLY,
    "SQLITE_READONLY": Ailment.READ_ONLY,
    "53100": Ailment.FULL,
    "SQLITE_FULL": Ailment.FULL,
    "SQLITE_IOERR_WRITE": Ailment.FULL,  # a quota, or a limit on a file's size
    "SQLITE_IOERR_SHMSIZE": Ailment.FULL,
    "XX": Ailment.DOWN,  # damaged data, or the last words of a server that cannot write its log
    "SQLITE_CORRUPT": Ailment.DOWN,
    "SQLITE_NOTADB": Ailment.DOWN,
}
REMEMBERED_SECONDS = 5

# Made before the web processes are forked, so they share it.
_full_until = mmap.mmap(-1, 8)


def diagnose(error: BaseException | None) -> Ailment | None:
    """None for an error that is a fault of our own."""
    if not isinstance(error, Error):
        return None
    cause = error.__cause__
    code = str(getattr(cause, "sqlstate", None) or getattr(cause, "sqlite_errorname", None))
    found = next((ailment for start, ailment in CODES.items() if code.startswith(start)), None)
    if found is Ailment.FULL:
        struct.pack_into("d", _full_until, 0, time.monotonic() + REMEMBERED_SECONDS)
    if found is Ailment.READ_ONLY and not connection.in_atomic_block:
        connection.close()  # a connection stays read-only after its database has stopped being so
    return found or (Ailment.DOWN if isinstance(error, OperationalError | InterfaceError) else None)


def lately_full() -> bool:
    """A small write may still find room where a player's did not."""
    return bool(time.monotonic() < struct.unpack_from("d", _full_until)[0])
