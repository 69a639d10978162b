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


def restore(backup: Path) -> None:
    """Replaces the database's contents, wholly or not at all."""
    if not backup.is_file():
        raise BackupError(f"{backup} is not a file.")
    if connection.vendor == "sqlite":
        _copy_sqlite(backup, Path(connection.settings_dict["NAME"]))
    else:
        options = ["--clean", "--if-exists", "--no-owner", "--single-transaction"]
        _run_postgres("pg_restore", *options, "--", str(backup))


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
