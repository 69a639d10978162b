"""The web server's queries are prepared, unless a pooler stands before Postgres."""

import psycopg
import pytest
from django.db import connection

from spades_site.operations import pool

pytestmark = [
    pytest.mark.django_db,
    pytest.mark.skipif(connection.vendor != "postgresql", reason="only a server keeps plans"),
]


@pytest.mark.parametrize("behind_a_pooler", [False, True])
def test_a_repeated_query_is_planned_once(monkeypatch, behind_a_pooler):
    if behind_a_pooler:
        monkeypatch.setattr(psycopg.ConnectionInfo, "backend_pid", -1)
    own = connection.copy()
    own.settings_dict["OPTIONS"] = pool.PREPARED
    with pool.Connection.connect(**own.get_connection_params(), autocommit=True) as opened:
        for number in range(10):
            opened.execute("SELECT %s + 1", [number])
        kept = opened.execute("SELECT statement FROM pg_prepared_statements").fetchall()
    assert kept == ([] if behind_a_pooler else [("SELECT $1 + 1",)])
