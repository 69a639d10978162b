"""Times Statistik, I dag, the archive and the day's result on a throwaway Postgres.

python -m benchmarks.stats_pages [--matches 5000] [--results 100000] [--requests 40]
"""

import argparse
import os
import shutil
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from uuid import UUID

import django
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from harness import usage
from harness.stacks import environment
from spades_site.command import servers
from spades_site.operations.pool import PREPARED

MOST_MS = 100
RECOUNTED = "The day's result, with a recount"  # as it is for one request a minute


def main() -> int | str:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=5000, help="of the one player")
    parser.add_argument("--results", type=int, default=100_000, help="of today's match")
    parser.add_argument("--requests", type=int, default=40, help="for each page")
    chosen = parser.parse_args()
    if missing := servers.missing_programs():
        return missing
    with tempfile.TemporaryDirectory(prefix="spades-statistics-") as name:
        postgres = servers.Postgres(Path(name), "-c", "autovacuum=off")
        try:
            postgres.start()
            settings = environment(Path(name), DATABASE_URL=postgres.url)
            os.environ.clear()
            os.environ.update(settings, DJANGO_SETTINGS_MODULE="spades_site.settings")
            django.setup()
            call_command("migrate", verbosity=0)
            return 0 if measure(postgres.pid, **vars(chosen)) else 1
        finally:
            postgres.stop()
            shutil.rmtree(postgres.home)


def measure(postgres_pid: int, matches: int, results: int, requests: int) -> bool:
    from benchmarks.history import fill  # its models need Django set up
    from game import days

    player_id = fill(matches, results)
    connection.close()  # from here on it connects as the web server does
    connection.settings_dict["OPTIONS"] |= PREPARED
    client = client_of(player_id)
    result = f"/dagens-kamp/{days.today()}/resultat/"
    print(f"One player with {matches} matches; {results} results today; {requests} requests a page")
    pages = {
        "Statistik": "/statistik/",
        "I dag": "/i-dag/",
        "Kampe, last page": "/statistik/kampe/?side=9999",
        "Arkiv": "/statistik/arkiv/",
        "The day's result": result,
        RECOUNTED: result,
    }
    slowest = 0.0
    # Without a vacuum, Postgres cannot answer from an index alone: that is the bad case.
    for state, command in (("never vacuumed", "ANALYZE"), ("vacuumed", "VACUUM ANALYZE")):
        with connection.cursor() as cursor:
            cursor.execute(command)
        print(f"\n{state:36} median ms  p95 ms  CPU ms  queries")
        for name, address in pages.items():
            request = partial(timed, client, address, recount=name == RECOUNTED)
            request()  # loads the templates, plays par, and stores the day's count
            with CaptureQueriesContext(connection) as captured:
                request()
            queries = len(captured)
            cpu_before = cpu_seconds(postgres_pid)
            times = [request() for _ in range(requests)]
            cpu = 1000 * (cpu_seconds(postgres_pid) - cpu_before) / requests
            p95 = quantiles(times, n=20, method="inclusive")[-1]
            print(f"{name:36} {median(times):9.1f} {p95:7.1f} {cpu:7.1f} {queries:8}")
            slowest = max(slowest, p95)
    print(f"\nLoad average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    print(f"{'Met' if slowest <= MOST_MS else 'MISSED'}: every p95 within {MOST_MS} ms")
    return slowest <= MOST_MS


def cpu_seconds(postgres_pid: int) -> float:
    """Of this process and Postgres. A busy machine disturbs it less than it does the clock."""
    return time.process_time() + usage.cpu_seconds(postgres_pid)


def client_of(player_id: UUID) -> Client:
    from harness.matches import player_cookie

    client = Client(SERVER_NAME="localhost")
    client.cookies.load(dict([player_cookie(player_id)]))
    return client


def timed(client: Client, address: str, *, recount: bool) -> float:
    """Milliseconds for the whole page, through every middleware."""
    from stats.models import DayCount

    now = timezone.now()
    if recount:
        DayCount.objects.update(due_at=now)
    began = time.perf_counter()
    response = client.get(address, headers={"Accept-Encoding": "gzip"})
    assert response.status_code == 200, (address, response.status_code)
    spent = time.perf_counter() - began
    # The recount runs beside the page. Waiting for it here keeps it out of the next figure.
    while recount and DayCount.objects.filter(counted_at__lt=now).exists():
        time.sleep(0.05)
    return 1000 * spent


if __name__ == "__main__":
    sys.exit(main())
