"""Turns among the processes of one data folder, and of one database."""

import fcntl
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

from django.conf import settings
from django.db import connection

from game.common.locks import wait_for_turn

LINGERING_SECONDS = 3  # the web processes of a killed server take a moment to go


@contextmanager
def alone(name: str) -> Iterator[None]:
    """Waits until no other process is in a block of this name."""
    with (settings.DATA_DIR / f"{name}.lock").open("w") as lock, ExitStack() as held:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if connection.vendor == "postgresql":
            # On a connection of its own, since the block has its own transactions.
            keeper = held.enter_context(closing(connection.copy()))
            keeper.set_autocommit(False)
            held.callback(keeper.rollback)
            wait_for_turn(name, keeper)
        yield


@contextmanager
def serving() -> Iterator[None]:
    with (settings.DATA_DIR / "serving.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_SH)
        yield


@contextmanager
def not_serving() -> Iterator[bool]:
    """Keeps a server of this data folder from starting. Gives False if one is running."""
    patience = time.monotonic() + LINGERING_SECONDS
    with (settings.DATA_DIR / "serving.lock").open("w") as lock:
        while not (held := _take(lock.fileno())) and time.monotonic() < patience:
            time.sleep(0.2)
        yield held


def _take(lock: int) -> bool:
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
