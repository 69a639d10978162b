"""A lock by name, for rare writes that no row can guard."""

from zlib import crc32

from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper


def wait_for_turn(name: str, database: BaseDatabaseWrapper | None = None) -> None:
    """Takes the lock of this name, and holds it until the transaction ends."""
    # On SQLite all transactions take turns anyway.
    if connection.vendor == "postgresql":
        with (database or connection).cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [crc32(ascii(name).encode())])
