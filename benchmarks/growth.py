"""The cost of a move in round 1 and in round 50, among 100 stored matches and among 100,000."""

import os
import statistics
import tempfile
import time
from pathlib import Path
from typing import Any
from uuid import uuid4

import django
from django.core.management import call_command
from django.db import connection
from django.db.models import Model
from django.test import Client
from django.test.utils import CaptureQueriesContext

from harness.stacks import throwaway_postgres

REPEATS = 12
ENDLESS = 30_000  # a target that 50 rounds do not reach


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, throwaway_postgres(Path(folder)) as postgres:
        os.environ.update(DATABASE_URL=postgres.url, SPADES_DATA_DIR=folder)
        django.setup()
        call_command("migrate", verbosity=0)
        rounds = {number: _round(number) for number in (1, 50)}
        # The same cards in both, so that only the round's number differs.
        rounds[50].deal, rounds[50].dealer = rounds[1].deal, rounds[1].dealer
        rounds[50].moves = rounds[1].moves
        print("stored matches  round  median move  queries")
        for stored in (100, 100_000):
            _fill(rounds[1], stored)
            moves: dict[int, list[tuple[float, int]]] = {number: [] for number in rounds}
            for _ in range(REPEATS):
                for number, round in rounds.items():
                    moves[number] += _time_moves(round)
            for number, measured in moves.items():
                seconds, queries = map(statistics.median, zip(*measured, strict=True))
                print(f"{stored:14}  {number:5}  {1000 * seconds:8.2f} ms  {queries:7.0f}")


def _round(number: int) -> Any:
    from game.ai.view import Level
    from game.services import dealing, play, store
    from harness.matches import own, play_round

    round = dealing.first_match(uuid4(), Level.MEDIUM, ENDLESS)
    store.insert(round)
    while round.number < number:
        round = play.next_round(own(play_round(round)), round.match.version).round
    return round


def _time_moves(start: Any) -> list[tuple[float, int]]:
    """Plays the round from its start, through the whole of Django."""
    from harness.matches import medium, player_cookie, reread

    start.save()
    swap = {"HX-Request": "true", "Accept-Encoding": "gzip"}
    client = Client(headers={"Host": "localhost", **swap})
    client.cookies.load(dict([player_cookie(start.match.host.player_id)]))
    measured = []
    while not (round := reread(start)).state.board.over:
        field = "bid" if round.state.board.bidding else "card"
        form = {field: str(medium(round)), "version": round.match.version}
        with CaptureQueriesContext(connection) as queries:
            started = time.perf_counter()
            answer = client.post(f"{round.match.get_absolute_url()}traek/", form)
            measured.append((time.perf_counter() - started, len(queries)))
        assert answer.status_code == 200
    return measured


def _fill(model: Any, total: int) -> None:
    """Copies one match up to `total`: ten to a player, and eight rounds in each."""
    match = model.match
    first = type(match).objects.count()
    each = f"generate_series({first}, {total - 1}) AS n"
    match_id, player_id = "md5('match' || n)::uuid", f"md5('{total}:' || n / 10)::uuid"
    _copy(match.host.player, each, id=player_id)
    _copy(match, each, id=match_id, round_number="8")
    _copy(match.host, each, id=None, match_id=match_id, player_id=player_id)
    _copy(model, f"{each}, generate_series(1, 8) AS r", id=None, match_id=match_id, number="r")
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")
        cursor.execute("CHECKPOINT")


def _copy(row: Model, series: str, **changed: str | None) -> None:
    table = row._meta.db_table
    columns = {field.column: f'"{field.column}"' for field in row._meta.concrete_fields} | changed
    values = {f'"{name}"': value for name, value in columns.items() if value}
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {table} ({', '.join(values)}) SELECT {', '.join(values.values())}"
            f" FROM {table}, {series} WHERE id = %s ON CONFLICT DO NOTHING",
            [row.pk],
        )


if __name__ == "__main__":
    main()
