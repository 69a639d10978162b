"""A whole copy of the database in one file, taken while the site runs."""

import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from datetime import timedelta
from pathlib import Path

from django.db import connection
from django.utils import timezone
from psycopg.conninfo import make_conninfo

KEPT_FOR = timedelta(days=14)
SUFFIXES = {"sqlite": ".sqlite3", "postgresql": ".dump"}


class BackupError(Exception):
    pass


def make(folder: Path) -> Path:
    """Writes a dated backup, and only then deletes those that are past their retention."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    now, suffix = timezone.now(), SUFFIXES[connection.vendor]
    backup = folder / f"spades-{now:%Y%m%dT%H%M%SZ}{suffix}"
    draft = backup.with_suffix(".partial")
    draft.touch(mode=0o600)
    try:
        if connection.vendor == "sqlite":
            _copy_sqlite(Path(connection.settings_dict["NAME"]), draft)
        else:
            _run_postgres("pg_dump", "--format=custom", f"--file={draft}")
        draft.rename(backup)
    finally:
        draft.unlink(missing_ok=True)
    for old in folder.glob(f"spades-????????T??????Z{suffix}"):
        if old.stat().st_mtime < (now - KEPT_FOR).timestamp():
            old.unlink()
    return backup


def restore(backup: Path) -> Path | None:
    """Replaces the database's contents, wholly or not at all. Gives a damaged file's new name."""
    if not backup.is_file():
        raise BackupError(f"{backup} is not a file.")
    if connection.vendor == "sqlite":
        return _restore_sqlite(backup, Path(connection.settings_dict["NAME"]))
    options = ["--clean", "--if-exists", "--no-owner", "--single-transaction"]
    _run_postgres("pg_restore", *options, "--", str(backup))
    return None


def _restore_sqlite(backup: Path, database: Path) -> Path | None:
    if not _is_damaged(database):
        _copy_sqlite(backup, database)
        return None
    draft = database.with_name(f"{database.name}.partial")
    aside = database.with_name(f"{database.name}.damaged-{timezone.now():%Y%m%dT%H%M%S.%fZ}")
    draft.unlink(missing_ok=True)
    try:
        _copy_sqlite(backup, draft)
        for ending in ("-wal", "-shm", "-journal", ""):
            if (part := Path(f"{database}{ending}")).exists():
                part.rename(f"{aside}{ending}")
        draft.rename(database)
    finally:
        draft.unlink(missing_ok=True)
    return aside


def _is_damaged(database: Path) -> bool:
    if not database.exists():
        return False
    try:
        # Read-only, or closing it would write its log into it.
        with closing(sqlite3.connect(f"{database.absolute().as_uri()}?mode=ro", uri=True)) as file:
            return bool(file.execute("PRAGMA quick_check").fetchone() != ("ok",))
    except sqlite3.DatabaseError as error:
        return error.sqlite_errorcode != sqlite3.SQLITE_BUSY


def _copy_sqlite(source: Path, target: Path) -> None:
    try:
        with closing(sqlite3.connect(source)) as reader, closing(sqlite3.connect(target)) as writer:
            reader.execute("SELECT 1 FROM game_match LIMIT 1")
            if reader.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("it is damaged")
            reader.backup(writer)
    except sqlite3.Error as error:
        raise BackupError(f"Cannot copy {source} as a Spades database: {error}.") from None


def _run_postgres(program: str, *arguments: str) -> None:
    if not shutil.which(program):
        raise BackupError(f"Missing: {program}. On Debian: apt install postgresql-client")
    known = connection.get_connection_params()
    named = {key: value for key, value in known.items() if isinstance(value, str | int)}
    password = str(named.pop("password", ""))  # kept off the command line, which others can read
    done = subprocess.run(
        [program, "--no-password", f"--dbname={make_conninfo('', **named)}", *arguments],
        env={**os.environ, "PGPASSWORD": password} if password else None,
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise BackupError(done.stderr.strip().partition("\n")[0])
