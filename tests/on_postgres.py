"""`python -m tests.on_postgres [pytest's arguments]` runs the tests on a throwaway Postgres.

It adds the mark `database` to the tests that use one, so that `-m database` leaves out the rest.
"""

import os
import sys
import tempfile
from pathlib import Path
from urllib.parse import urlencode

import pytest

from harness.stacks import throwaway_postgres
from spades_site.command import servers
from spades_site.operations.pool import PREPARED


class MarkDatabaseTests:
    def pytest_configure(self, config):
        config.addinivalue_line("markers", "database: uses the test database")

    def pytest_itemcollected(self, item):
        fixtures = {"db", "transactional_db", "live_server"} & set(item.fixturenames)
        if fixtures or item.get_closest_marker("django_db"):
            item.add_marker("database")


def main():
    if missing := servers.missing_programs():
        return missing
    with (
        tempfile.TemporaryDirectory(prefix="spades-tests-") as folder,
        throwaway_postgres(Path(folder), "-c", "fsync=off") as postgres,
    ):
        # Django makes its test database from a connection to the one named postgres.
        url = postgres.url.removesuffix("postgres") + "spades"
        # As the web server's connections, which are stricter about a query's values.
        os.environ["DATABASE_URL"] = f"{url}?{urlencode(PREPARED)}"
        os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
        return pytest.main(sys.argv[1:], plugins=[MarkDatabaseTests()])


if __name__ == "__main__":
    sys.exit(main())
