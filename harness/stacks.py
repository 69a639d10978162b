"""Throwaway servers for the benchmarks and the stack tests."""

import os
import shutil
import signal
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil

from spades_site.command.processes import Process, free_port
from spades_site.command.servers import Postgres
from spades_site.command.stack import Stack, health

# The compiled search is kept between runs, where `make run` keeps it.
NUMBA_CACHE = Path(__file__).resolve().parent.parent / "data" / "numba"


def environment(folder: Path, **settings: str) -> dict[str, str]:
    """This process's environment, with none of the site's settings but those given."""
    ours = ("SPADES_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "PORT")
    rest = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return {"NUMBA_CACHE_DIR": str(NUMBA_CACHE), **rest, "SPADES_DATA_DIR": str(folder), **settings}


@contextmanager
def full_stack(**settings: str) -> Iterator[Stack]:
    """What `spades stack` starts, as on a server with two cores."""
    two_cores = {"SPADES_WEB_PROCESSES": "4", **settings}
    with tempfile.TemporaryDirectory(prefix="spades-stack-") as name:
        stack = Stack(Path(name), free_port(), environment(Path(name), **two_cores))
        try:
            stack.start()
            yield stack
        finally:
            stack.stop()
            shutil.rmtree(stack.postgres.home)


@contextmanager
def throwaway_postgres(folder: Path, *options: str) -> Iterator[Postgres]:
    postgres = Postgres(folder, *options)
    try:
        postgres.start()
        yield postgres
    finally:
        postgres.stop()
        shutil.rmtree(postgres.home)


@contextmanager
def frozen(server: Process | psutil.Process) -> Iterator[None]:
    os.kill(server.pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(server.pid, signal.SIGCONT)


class SingleServer(Process):
    """What `make run` starts."""

    def __init__(self, folder: Path, **settings: str) -> None:
        self.port, self.database = free_port(), folder / "spades.sqlite3"
        chosen = environment(folder, PORT=str(self.port), **settings)
        command = [sys.executable, "-m", "spades_site", "run"]
        super().__init__("The server", command, folder / "web.log", env=chosen)

    def start(self) -> None:
        super().start()
        self.wait_until(lambda: health(self.port).get("database") == "ok")

    @contextmanager
    def serving(self) -> Iterator["SingleServer"]:
        try:
            self.start()
            yield self
        finally:
            self.stop()
