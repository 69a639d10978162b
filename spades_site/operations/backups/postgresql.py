"""Copies to and from a Postgres database, by its own programs."""

import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

from django.conf import settings
from django.db import Error, connection
from psycopg.conninfo import make_conninfo
from psycopg.pq import Conninfo

from spades_site.operations.backups import BackupError

SUFFIX = ".dump"


def dump(target: Path) -> None:
    _run_on_database("pg_dump", "--format=custom", f"--file={target}")


def load(backup: Path) -> str:
    """Replaces the database in one transaction.

    pg_restore drops only what the dump holds, which a later release's tables may point at.
    """
    tables = map(connection.ops.quote_name, connection.introspection.table_names())
    drop = "".join(f"DROP TABLE IF EXISTS {table} CASCADE;" for table in tables)
    connection.close()
    # Not a pipe: psql would commit the half that it had got of a dump that breaks off.
    with TemporaryFile(dir=settings.DATA_DIR) as script:
        options = ["--clean", "--if-exists", "--no-owner", "--file=-"]
        _run("pg_restore", *options, "--", str(backup), stdout=script)
        script.seek(0)
        _run_on_database(
            *("psql", "--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1"),
            f"--command=SET client_min_messages = error; {drop}",
            "--file=-",
            "--command=RESET search_path; SELECT 1 FROM game_match LIMIT 1",
            stdin=script,
        )
    return ""


def is_sound() -> bool:
    return True  # a damaged one fails its dump instead


def read(query: str) -> list[tuple[Any, ...]]:
    try:
        with connection.cursor() as cursor:
            cursor.execute(query)
            return list(cursor.fetchall())
    except Error as error:
        raise BackupError(error) from None


def _run_on_database(program: str, *arguments: str, stdin: IO[bytes] | None = None) -> None:
    known = {option.keyword.decode() for option in Conninfo.get_defaults()}  # the rest is psycopg's
    named = {key: it for key, it in connection.get_connection_params().items() if key in known}
    password = str(named.pop("password", ""))  # kept off the command line, which others can read
    _run(
        *(program, "--no-password", f"--dbname={make_conninfo('', **named)}", *arguments),
        env={**os.environ, "PGPASSWORD": password} if password else None,
        stdin=stdin,
        stdout=subprocess.DEVNULL,
    )


def _run(program: str, *arguments: str, **options: Any) -> None:
    if not shutil.which(program):
        raise BackupError(f"Missing: {program}. On Debian: apt install postgresql-client")
    done = subprocess.run([program, *arguments], stderr=subprocess.PIPE, text=True, **options)
    if done.returncode:
        raise BackupError(done.stderr.strip().partition("\n")[0])
