"""Copies to and from a SQLite database."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from django.db import connection
from django.utils import timezone

from spades_site.operations.backups import BackupError

SUFFIX = ".sqlite3"


def database() -> Path:
    return Path(connection.settings_dict["NAME"])


def dump(target: Path) -> None:
    _copy(database(), target)


def load(backup: Path) -> str:
    """Replaces the database. Gives a sentence on what else was done, if anything was."""
    present = database()
    if is_sound():
        _copy(backup, present)
        return ""
    draft = present.with_name(f"{present.name}.partial")
    aside = present.with_name(f"{present.name}.damaged-{timezone.now():%Y%m%dT%H%M%S.%fZ}")
    draft.unlink(missing_ok=True)
    try:
        _copy(backup, draft)
        for ending in ("-wal", "-shm", "-journal", ""):
            if (part := Path(f"{present}{ending}")).exists():
                part.rename(f"{aside}{ending}")
        draft.rename(present)
    finally:
        draft.unlink(missing_ok=True)
    return f"The damaged database is kept as {aside}" if aside.exists() else ""


def is_sound() -> bool:
    try:
        return read("PRAGMA quick_check") == [("ok",)]
    except BackupError:
        return False


def read(query: str) -> list[tuple[Any, ...]]:
    """The rows that a query gives, read on a connection of its own."""
    # Read-only, as closing a damaged database would otherwise write its log into it.
    address = f"{database().absolute().as_uri()}?mode=ro"
    try:
        with closing(sqlite3.connect(address, uri=True, timeout=10)) as file:
            return file.execute(query).fetchall()
    except sqlite3.Error as error:
        raise BackupError(error) from None


def _copy(source: Path, target: Path) -> None:
    try:
        with closing(sqlite3.connect(source)) as reader:
            reader.execute("SELECT 1 FROM game_match LIMIT 1")
            if reader.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("it is damaged")
            with closing(sqlite3.connect(target)) as writer:
                reader.backup(writer)
                if source == database():  # a file in WAL mode cannot be read in a read-only folder
                    writer.execute("PRAGMA journal_mode=DELETE")
    except sqlite3.Error as error:
        raise BackupError(f"Cannot copy {source} as a Spades database: {error}.") from None
