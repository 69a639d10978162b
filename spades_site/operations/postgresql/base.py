"""Django's own engine, except that a request gives up on a server that does not answer.

A statement timeout would not do: it is the server's own, and a frozen server never fires it.
"""

import time
from functools import partial
from typing import Any

import psycopg
from django.core.signals import request_finished, request_started
from django.db import connections
from django.db.backends.postgresql import base
from django.dispatch import receiver

# After a silence no connection is tried for this long, so the requests that have queued behind
# the waiting ones get their answer at once.
REST_SECONDS = 1.5


class DatabaseWrapper(base.DatabaseWrapper):
    resting_until = 0.0  # for all of the process's threads
    in_request = False  # a migration or a job may take as long as it needs

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if time.monotonic() < DatabaseWrapper.resting_until:
            raise psycopg.OperationalError("it was silent a moment ago")
        try:
            opened: Any = super().get_new_connection(conn_params)
        except psycopg.errors.ConnectionTimeout:
            _rest()
            raise
        opened.wait = partial(self._wait, opened, float(conn_params["connect_timeout"]) or None)
        return opened

    def _wait(self, opened: Any, patience: float | None, *args: Any, **options: Any) -> Any:
        if self.in_request:
            options["timeout"] = options.get("timeout") or patience
        try:
            return psycopg.Connection.wait(opened, *args, **options)
        except psycopg.errors._WaitTimeout:
            opened.pgconn.finish()
            _rest()
            raise psycopg.OperationalError(f"no answer in {patience} s") from None
        except psycopg.DatabaseError as error:
            # A shutdown just after the answer to BEGIN or COMMIT is an InternalError to psycopg.
            if opened.broken and error.sqlstate is None:
                raise psycopg.OperationalError(str(error)) from error
            raise


def _rest() -> None:
    DatabaseWrapper.resting_until = time.monotonic() + REST_SECONDS


@receiver([request_started, request_finished])
def _note_the_request(signal: object, **_: Any) -> None:
    for each in connections.all():
        if isinstance(each, DatabaseWrapper):
            each.in_request = signal is request_started
