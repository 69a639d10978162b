"""The time and memory that it takes to migrate a large database of release 1.1."""

import argparse
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import Any
from uuid import uuid4

from harness.releases import RELEASES, copy_to_postgres
from harness.stacks import environment, throwaway_postgres
from harness.tables import rows


def fill(database: sqlite3.Connection, matches: int) -> None:
    """Copies of an ended match of eight rounds, each with a review. One in ten is shared by two."""
    database.executescript((RELEASES / "1.1.sql").read_text("utf-8"))
    database.row_factory = sqlite3.Row

    def first(table: str, where: str = "1") -> dict[str, Any]:
        return dict(database.execute(f"SELECT * FROM {table} WHERE {where}").fetchone())

    def add(table: str, row: dict[str, Any], **changes: Any) -> int | None:
        new = row | changes
        marks = ", ".join("?" * len(new))
        return database.execute(f"INSERT INTO {table} VALUES ({marks})", [*new.values()]).lastrowid

    match, player = first("game_match", "round_number = 8"), first("game_player")
    rounds = [
        first("game_round", f"match_id = '{match['id']}' AND number = {n}") for n in range(1, 9)
    ]
    seat, shared_review = first("game_takenseat"), first("review_seatanalysis")
    review, people = first("review_analysis", "finished_at"), [uuid4().hex]
    add("game_player", player, id=people[0], merged_into_id=None)
    for number in range(matches):
        match_id, owner, shared = uuid4().hex, people[-1], number % 10 == 9
        if number % 10 in (0, 9):
            add("game_player", player, id=(owner := uuid4().hex), merged_into_id=None)
            people += [owner] * (not shared)
        kind = "shared" if shared else "ordinary"
        add("game_match", match, id=match_id, player_id=owner, kind=kind, day=None)
        last = [add("game_round", each, id=None, match_id=match_id) for each in rounds][-1]
        if not shared:
            add("review_analysis", review, round_id=last, match_id=match_id)
        for place, person in enumerate(people[-2:] * shared):
            own = {"match_id": match_id, "player_id": person, "number": place}
            taken = add("game_takenseat", seat, id=None, **own)
            add("review_seatanalysis", shared_review, id=None, round_id=last, seat_id=taken)


def migrate(name: str, folder: Path, **settings: str) -> None:
    command, began = [sys.executable, "-m", "spades_site", "manage", "migrate", "-v0"], time.time()
    _, status, used = os.wait4(
        subprocess.Popen(command, env=environment(folder, **settings)).pid, 0
    )
    assert status == 0
    database = settings.get("DATABASE_URL", folder / "spades.sqlite3")
    ((seats,),) = rows(database, "SELECT COUNT(*) FROM game_takenseat")
    took = f"{time.time() - began:.0f} s with its backup, and {used.ru_maxrss / 1000:.0f} MB"
    print(f"{name}: {took}; {seats} seats", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", type=int, nargs="?", default=100_000)
    with (
        tempfile.TemporaryDirectory() as name,
        throwaway_postgres(folder := Path(name)) as postgres,
    ):
        with closing(sqlite3.connect(folder / "spades.sqlite3")) as database, database:
            fill(database, parser.parse_args().matches)
        copy_to_postgres(folder / "spades.sqlite3", postgres.url)
        migrate("SQLite", folder)
        migrate("Postgres", folder, DATABASE_URL=postgres.url)


if __name__ == "__main__":
    main()
