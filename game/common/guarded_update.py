"""Two updates that stand or fall together. On Postgres they are one statement.

Through the ORM they take four round trips, and building their SQL costs more than running it.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.models import Field, Model


class Update(NamedTuple):
    """Of the one row that has the values in `where`. Both take plain values, by field name."""

    model: type[Model]
    where: Mapping[str, object]
    changes: Mapping[str, object]


def update_both(guard: Update, dependent: Update) -> bool:
    """False, with nothing changed, if `guard` finds no row."""
    database = connections[DEFAULT_DB_ALIAS]
    (first, values), (second, more) = _statement(guard, database), _statement(dependent, database)
    if database.vendor == "postgresql":
        both = f"WITH guard AS ({first} RETURNING 1) {second} AND EXISTS (SELECT FROM guard)"
        with database.cursor() as cursor:
            cursor.execute(both, values + more)
            return bool(cursor.rowcount)
    with transaction.atomic(), database.cursor() as cursor:
        cursor.execute(first, values)
        if cursor.rowcount:
            cursor.execute(second, more)
        return bool(cursor.rowcount)


def _statement(update: Update, database: Any) -> tuple[str, list[Any]]:
    sql, fields = _compiled(update.model, tuple(update.changes), tuple(update.where))
    values = zip(fields, (*update.changes.values(), *update.where.values()), strict=True)
    return sql, [field.get_db_prep_save(value, database) for field, value in values]


@cache
def _compiled(
    model: type[Model], changed: tuple[str, ...], where: tuple[str, ...]
) -> tuple[str, list["Field[Any, Any]"]]:
    by_name = {field.name: field for field in model._meta.concrete_fields}
    settings = ", ".join(f'"{by_name[name].column}" = %s' for name in changed)
    conditions = " AND ".join(f'"{by_name[name].column}" = %s' for name in where)
    sql = f'UPDATE "{model._meta.db_table}" SET {settings} WHERE {conditions}'
    return sql, [by_name[name] for name in (*changed, *where)]
