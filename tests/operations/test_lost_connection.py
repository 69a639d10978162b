"""A connection that Postgres ends is an outage, whatever the driver calls it."""

import pytest
from django.db import Error, connection

from spades_site.operations import pool
from spades_site.operations.database_faults import DatabaseFault, diagnose

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "postgresql", reason="only a server can end one"),
]


@pytest.mark.parametrize(
    ("next_answer", "fault"),
    [("SELECT pg_terminate_backend(pg_backend_pid())", DatabaseFault.DOWN), ("SELECT 2", None)],
)
def test_a_shutdown_right_after_a_commands_answer_is_an_outage(next_answer, fault):
    opened = pool.Connection.connect(**connection.get_connection_params(), autocommit=True)
    # The driver's way for BEGIN and COMMIT, which expects one answer.
    with pytest.raises(Error) as raised, connection.wrap_database_errors:
        opened.wait(opened._exec_command(f"SELECT 1; {next_answer}"))
    opened.close()
    assert diagnose(raised.value) is fault
