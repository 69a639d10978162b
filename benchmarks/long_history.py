"""What a long history costs on Postgres: deletion, a merge, the download and /laer/."""

import os
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any
from uuid import UUID, uuid4

import django
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from harness.stacks import NUMBA_CACHE, throwaway_postgres


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, throwaway_postgres(Path(folder)) as postgres:
        os.environ.update(DATABASE_URL=postgres.url, SPADES_DATA_DIR=folder)
        os.environ.setdefault("NUMBA_CACHE_DIR", str(NUMBA_CACHE))
        django.setup()
        call_command("migrate", verbosity=0)
        _departures()
        _reviews()
        connection.close()


def _departures() -> None:
    from game.models import Match
    from game.services import players
    from harness.histories import copies_of

    for count in (5, 500):
        leaving, friend, other = uuid4(), uuid4(), uuid4()
        match = _played(leaving).match
        Match.objects.filter(pk=match.pk).update(kind=Match.Kind.SHARED)
        players.merge(friend, friend)  # makes the row
        match.taken_seats.create(number=2, player_id=friend, finished_at=match.finished_at)
        match.taken_seats.update(kind=Match.Kind.SHARED)
        copies_of(match, count - 1)
        _count(f"Merging {count} shared matches", players.merge, leaving, other)
        _count(f"Deleting {count} shared matches", players.forget, other)


def _reviews() -> None:
    from game.models import Pov
    from game.review import services
    from game.review.models import Analysis
    from harness.histories import reviewed_copies
    from harness.matches import player_cookie

    for count in (200, 2000, 4000):
        last = _played(player_id := uuid4(), lambda round: round.state.legal_moves()[-1])
        Analysis.objects.create(round=last, seat=Pov.of_host(last).taken)
        services.analyse_round(last.pk)
        reviewed_copies(Analysis.objects.get(round=last), count - 1)
        connection.cursor().execute("ANALYZE")
        client = Client(headers={"Host": "localhost"})
        client.cookies.load(dict([player_cookie(player_id)]))
        pages = ", ".join(f"{at} {_ms(client, at):.0f} ms" for at in ("/laer/", "/venner/", "/"))
        tracemalloc.start()
        size = sum(map(len, client.get("/mine-data/hent/")))
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        print(
            f"{count} reviews: {pages}; a download of {size / 1e6:.0f} MB takes {peak / 1e6:.0f} MB"
        )


def _played(player_id: UUID, *choose: Callable[[Any], Any]) -> Any:
    from game.models import Match
    from game.services import dealing
    from harness.matches import play_match

    match = Match.for_player(player_id, seed="history", level="medium", target=300)
    return play_match(dealing.first_round(match), *choose)


def _count(name: str, work: Callable[..., object], *arguments: UUID) -> None:
    began = time.perf_counter()
    with CaptureQueriesContext(connection) as made:
        work(*arguments)
    took, commits = time.perf_counter() - began, sum(each["sql"] == "COMMIT" for each in made)
    print(f"{name}: {len(made)} queries in {commits} transactions, {1000 * took:.0f} ms in all")


def _ms(client: Client, address: str) -> float:
    times = []
    for _ in range(21):
        began = time.perf_counter()
        assert client.get(address).status_code == 200
        times.append(time.perf_counter() - began)
    return 1000 * median(times)


if __name__ == "__main__":
    main()
