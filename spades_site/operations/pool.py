"""A web process's connections to Postgres: a pool, whose members give up on a silent server.

No setting does that for a frozen server. A statement timeout is the server's own, and its kernel
still answers TCP. So the pool's connections are of a class of our own.
"""

import select
from contextvars import ContextVar
from typing import Any, Self

import psycopg
from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created
from psycopg.pq import TransactionStatus

CONNECTIONS = 8
# Postgres takes longer to plan a move's queries than to run them.
PREPARED: dict[str, Any] = {"server_side_binding": True, "prepare_threshold": 5}
# For a thread whose queries may take as long as they need.
unhurried: ContextVar[bool] = ContextVar("unhurried", default=False)


class Connection(psycopg.Connection):
    @classmethod
    def connect(cls, *args: Any, **options: Any) -> Self:
        """Connects, with no prepared statements if a pooler stands in between."""
        # A pooler can mix up its clients' plans. It gives them a process id of its own.
        opened = super().connect(*args, **options)
        if opened.execute("SELECT pg_backend_pid()").fetchone() != (opened.info.backend_pid,):
            opened.prepare_threshold = None
        return opened

    def wait(self, *args: Any, timeout: float | None = None, **options: Any) -> Any:
        timeout = timeout or (None if unhurried.get() else _patience())
        try:
            return super().wait(*args, timeout=timeout, **options)  # type: ignore[misc]
        except psycopg.DatabaseError as error:
            if self.pgconn.transaction_status == TransactionStatus.ACTIVE:  # no answer came
                self.pgconn.finish()
            if not self.closed:
                raise
            drain()  # the others are lost too
            # A shutdown just after the answer to BEGIN or COMMIT is an InternalError to psycopg.
            raise error if error.sqlstate else psycopg.OperationalError(str(error)) from None


def take_into_use() -> None:
    """Turns the pool on, if on Postgres. Call it after the fork, which a pool must not cross."""
    if connection.vendor == "postgresql":
        connection_created.connect(_replace_if_ended)
        connection.settings_dict.update(CONN_MAX_AGE=0, CONN_HEALTH_CHECKS=False)
        connection.settings_dict["OPTIONS"] = PREPARED | connection.settings_dict["OPTIONS"]
        connection.settings_dict["OPTIONS"]["pool"] = {
            "connection_class": Connection,
            "min_size": 0,
            "max_size": CONNECTIONS,
            "timeout": _patience(),
            "reconnect_timeout": 1,  # then the next request tries, and no pause grows
        }


def drain() -> None:
    if pool := getattr(connection, "pool", None):
        pool.drain()


def _replace_if_ended(connection: BaseDatabaseWrapper, **_: Any) -> None:
    """Replaces a connection that the server has ended, and drains the pool with it.

    An idle connection has nothing to read unless the server has ended it. That is told with no
    round trip, which the pool's own check would add to every request.
    """
    (socket := select.poll()).register(connection.connection.fileno(), select.POLLIN)
    if socket.poll(0):
        drain()
        connection.close()
        connection.connect()


def _patience() -> float:
    return float(connection.settings_dict["OPTIONS"]["connect_timeout"]) or 3600
