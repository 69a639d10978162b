"""Puts what a release stored in SQLite into an empty Postgres, under that release's migrations.

DATABASE_URL=postgres://... python -m harness.releases FILE.sqlite3
"""

import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import django
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from harness.stacks import environment

RELEASES = Path(__file__).parents[1] / "tests" / "releases"


def copy_to_postgres(database: Path, url: str) -> None:
    settings = environment(database.parent, DATABASE_URL=url)
    subprocess.run([sys.executable, "-m", __name__, database], env=settings, check=True)


def _copy(source: sqlite3.Connection) -> None:
    applied = source.execute("SELECT app, name FROM django_migrations ORDER BY id").fetchall()
    executor = MigrationExecutor(connection)
    state = executor.migrate([each for each in applied if each in executor.loader.graph.nodes])
    tables = set(connection.introspection.table_names()) - {"django_migrations"}
    with transaction.atomic(), connection.cursor() as target:
        target.execute(f"TRUNCATE {', '.join(tables)}")
        for table in tables:
            rows = source.execute(f"SELECT * FROM {table}")
            columns = ", ".join(f'"{name}"' for name, *_ in rows.description)
            with target.copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
        for statement in connection.ops.sequence_reset_sql(no_style(), state.apps.get_models(True)):
            target.execute(statement)
        target.execute("ANALYZE")


if __name__ == "__main__":
    django.setup()
    with closing(sqlite3.connect(sys.argv[1])) as opened:
        _copy(opened)
