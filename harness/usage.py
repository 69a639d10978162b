"""What a server and its child processes use."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

import psutil

Reading = TypeVar("Reading")


def of_family(pid: int, read: Callable[[psutil.Process], Reading]) -> list[Reading]:
    """A reading of the server, then of each child. Postgres ends children as it goes."""
    server = psutil.Process(pid)
    readings = []
    for child in server.children():
        with suppress(psutil.NoSuchProcess):
            readings.append(read(child))
    # Last, so that its count of ended children has those that were just missed.
    return [read(server), *readings]


def cpu_seconds(pid: int) -> float:
    """Seconds of CPU that a server and its children, ended ones too, have used."""
    return sum(of_family(pid, lambda process: sum(process.cpu_times()[:4])))
