"""Notices a restart of Postgres before a request or a job trips over it."""

import select

from django.db import DEFAULT_DB_ALIAS, connections


def drop_if_hung_up() -> None:
    """Does the work of CONN_HEALTH_CHECKS without its round trip to the database."""
    database = connections[DEFAULT_DB_ALIAS]
    if database.vendor != "postgresql" or database.connection is None or database.connection.closed:
        return
    # An idle connection has something to read only when the server has said goodbye.
    poller = select.poll()
    poller.register(database.connection.fileno(), select.POLLIN)
    if poller.poll(0):
        database.close()
