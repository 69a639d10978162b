"""What an error says is wrong with the database, and whether players have just met one."""

import mmap
import struct
import time
from enum import StrEnum

from django.db import Error, InterfaceError, OperationalError, connection

from spades_site.operations import pool


class DatabaseFault(StrEnum):
    DOWN = "down"
    READ_ONLY = "read-only"
    FULL = "full"


# Postgres's SQLSTATE, or SQLite's name for the error.
CODES = {
    "25006": DatabaseFault.READ_ONLY,
    "SQLITE_READONLY": DatabaseFault.READ_ONLY,
    "53100": DatabaseFault.FULL,
    "SQLITE_FULL": DatabaseFault.FULL,
    "SQLITE_IOERR_WRITE": DatabaseFault.FULL,  # a quota, or a limit on a file's size
    "SQLITE_IOERR_SHMSIZE": DatabaseFault.FULL,
    # Damaged data, or the last words of a server that cannot write its log.
    "XX": DatabaseFault.DOWN,
    "SQLITE_CORRUPT": DatabaseFault.DOWN,
    "SQLITE_NOTADB": DatabaseFault.DOWN,
}
REMEMBERED_SECONDS = 5

# Made before the web processes are forked, so they share it.
_full_until = mmap.mmap(-1, 8)


def diagnose(error: BaseException | None) -> DatabaseFault | None:
    """The database's fault behind an error, or None if the fault is our own.

    It also notes a full database for `lately_full`, and drops connections to a read-only one.
    """
    if not isinstance(error, Error):
        return None
    cause = error.__cause__
    code = str(getattr(cause, "sqlstate", None) or getattr(cause, "sqlite_errorname", None))
    found = next((fault for start, fault in CODES.items() if code.startswith(start)), None)
    if found is DatabaseFault.FULL:
        struct.pack_into("d", _full_until, 0, time.monotonic() + REMEMBERED_SECONDS)
    if found is DatabaseFault.READ_ONLY and not connection.in_atomic_block:
        pool.drain()  # a connection stays read-only after its database has stopped being so
        connection.close()
    return found or (
        DatabaseFault.DOWN if isinstance(error, OperationalError | InterfaceError) else None
    )


def lately_full() -> bool:
    """Whether a write has just found the database full, though a small one may still find room."""
    return bool(time.monotonic() < struct.unpack_from("d", _full_until)[0])
