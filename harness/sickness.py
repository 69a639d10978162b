"""Databases that are sick but not dead: what players and /healthz see. Part of `benchmarks.faults`.

The tests in tests/stack run the same, without judging the times.
"""

import subprocess
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import psutil
import psycopg

from harness.player import Answer, Browser
from harness.stacks import SingleServer, frozen
from harness.tables import Tables
from spades_site.command.processes import Process
from spades_site.command.stack import Stack, health

TABLES = 4
CROWD = 60  # visitors at one instant: more than the web processes have threads


class Seen(NamedTuple):
    health: str  # /healthz on the database
    answers: Counter[int]  # to the tables and the crowd, by status; 0 is none at all
    slowest: float
    back_after: float  # from the cure until every table had made a move
    moves: int  # acknowledged, and found stored exactly once


@contextmanager
def postgres_frozen(stack: Stack) -> Iterator[None]:
    with frozen(stack.postgres), ExitStack() as held:
        for child in psutil.Process(stack.postgres.pid).children():
            with suppress(ProcessLookupError):
                held.enter_context(frozen(child))
        yield


@contextmanager
def postgres_read_only(stack: Stack) -> Iterator[None]:
    def switch(value: str) -> None:
        with psycopg.connect(stack.postgres.url, autocommit=True) as database:
            database.execute(f"ALTER SYSTEM SET default_transaction_read_only = {value}")
            database.execute("SELECT pg_reload_conf()")

    switch("on")
    try:
        yield
    finally:
        switch("off")


@contextmanager
def postgres_out_of_space(stack: Stack) -> Iterator[None]:
    """Postgres stops when it cannot write its log, and is started again as systemd would."""
    _limit_file_size(stack.postgres, "1")
    try:
        yield
    finally:
        stack.postgres.stop()
        stack.postgres.start()


@contextmanager
def sqlite_out_of_space(server: SingleServer) -> Iterator[None]:
    _limit_file_size(server, "1")
    try:
        yield
    finally:
        _limit_file_size(server, "unlimited")


ON_POSTGRES: list[Callable[[Stack], AbstractContextManager[None]]] = [
    postgres_frozen,
    postgres_read_only,
    postgres_out_of_space,
]


def play_through(port: int, database: str | Path, sickness: AbstractContextManager[None]) -> Seen:
    tables, timed = Tables(port, database, TABLES), list[tuple[int, float]]()

    def note(kind: str, seconds: float, answer: Answer) -> None:
        timed.append((answer.status, seconds))

    def visit(_: int) -> None:
        started, browser = time.perf_counter(), Browser(port)
        answer = browser.send("/", swap=False)
        note("page", time.perf_counter() - started, answer)
        browser.connection.close()

    with tables.playing():
        tables.until_each_has_moved(1)
        for player in tables.players:
            player.on_answer = note
        with sickness, ThreadPoolExecutor(CROWD) as crowd:
            list(crowd.map(visit, range(CROWD)))
            tables.until(
                lambda: all(player.statuses[503] >= 2 for player in tables.players),
                "every table had met the outage",
            )
            reported, during = health(port).get("database", "no answer"), list(timed)
        cured = time.monotonic()
        tables.until_each_has_moved(1)
        back_after = time.monotonic() - cured
        tables.until(lambda: health(port).get("database") == "ok", "/healthz was well again")
    answers = Counter(status for status, _ in during)
    return Seen(reported, answers, max(took for _, took in during), back_after, tables.audit())


def _limit_file_size(server: Process, size: str) -> None:
    """A soft limit on the server's own processes, set as the user that they run as."""
    as_owner: dict[str, Any] = {k: v for k, v in server.options.items() if k != "env"}
    first = psutil.Process(server.pid)
    for each in (first, *first.children()):
        command = ["prlimit", f"--pid={each.pid}", f"--fsize={size}:"]
        subprocess.run(command, check=each is first, capture_output=True, **as_owner)
