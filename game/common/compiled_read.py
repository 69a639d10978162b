"""A read whose SQL is built once. Building it costs the ORM several times what running it does."""

from itertools import product
from typing import Any

from django.db import DEFAULT_DB_ALIAS, InterfaceError, OperationalError, connections
from django.db.models import QuerySet


class CompiledRead:
    """Runs a `values_list` queryset again with other parameters, in the order of its SQL."""

    def __init__(self, example: QuerySet[Any, Any]) -> None:
        compiler = example.query.get_compiler(using=example.db)
        self.sql, _ = compiler.as_sql()
        self.converters = compiler.get_converters([column for column, *_ in compiler.select])

    def first(self, *parameters: Any) -> list[Any] | None:
        return next(iter(self.all(*parameters)), None)

    def all(self, *parameters: Any) -> list[list[Any]]:
        database = connections[DEFAULT_DB_ALIAS]
        # A read can be repeated, so it stands in for Django's check of a connection that is reused.
        reused = database.connection is not None and not database.in_atomic_block
        database.health_check_done = True
        try:
            with database.cursor() as cursor:
                cursor.execute(self.sql, parameters)
                rows = [list(row) for row in cursor.fetchall()]
        except (InterfaceError, OperationalError):
            if not reused or database.is_usable():
                raise
            database.close()
            return self.all(*parameters)
        for place, (converters, column) in self.converters.items():
            for row, convert in product(rows, converters):
                row[place] = convert(row[place], column, database)
        return rows
