"""Each fault strikes while Svær tables play. `benchmarks.faults` times the same ones.

A run fails unless every table plays on through the fault, Svær then answers at each by itself,
every acknowledged move is stored exactly once, and every stored round replays legally.
"""

import pytest

from harness import faults
from harness.tables import SharedTables

pytestmark = pytest.mark.stack
NO_SVAER = (faults.worker_killed_in_mid_thought, faults.redis_stopped, faults.redis_frozen)


@pytest.mark.parametrize("fault", faults.FAULTS, ids=lambda fault: fault.__name__)
def test_tables_play_through(stack, fault):
    outcome = faults.play_through(stack, fault)
    assert outcome.moves >= 4 * faults.TABLES
    if fault in NO_SVAER:
        assert outcome.stand_ins >= faults.TABLES


@pytest.mark.parametrize(
    "fault",
    [faults.web_process_killed, faults.worker_killed_in_mid_thought],
    ids=lambda fault: fault.__name__,
)
def test_shared_tables_play_through(stack, fault):
    assert faults.play_through(stack, fault, SharedTables).moves >= 4 * 2 * faults.TABLES


def test_tables_play_on_after_a_restart_of_postgres(stack):
    assert faults.postgres_restarted(stack).moves >= 3 * faults.TABLES


def test_tables_play_on_after_a_killed_make_run(server):
    assert faults.make_run_killed(server).moves >= 3 * faults.TABLES
