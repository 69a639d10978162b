"""Servers that run as this process's children."""

import ctypes
import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from random import SystemRandom
from typing import Any

from spades_site.environment import CannotStart

PR_SET_PDEATHSIG = 1
STOP_SECONDS = 20


def free_port() -> int:
    """A free port, from below those that the system hands out, which a client could get first."""
    for port in SystemRandom().sample(range(20_000, 32_768), 100):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise CannotStart("Cannot find a free port on 127.0.0.1.")


class Process:
    """A server that can be started, stopped and started again."""

    stop_signal = signal.SIGTERM

    def __init__(
        self, name: str, command: Sequence[str | Path], log: Path | None, **options: Any
    ) -> None:
        self.name, self.command, self.log, self.options = name, command, log, options
        self._child: subprocess.Popen[bytes] | None = None

    @property
    def pid(self) -> int:
        assert self._child
        return self._child.pid

    @property
    def running(self) -> bool:
        return self._child is not None and self._child.poll() is None

    def start(self) -> None:
        with Path(self.log or os.devnull).open("ab") as log:
            self._child = subprocess.Popen(
                self.command,
                stdin=subprocess.DEVNULL,
                stdout=log if self.log else None,
                stderr=log if self.log else None,
                process_group=0,  # Ctrl+C reaches only us, and we stop the servers in order
                preexec_fn=self._end_with_parent,
                **self.options,
            )

    def wait_until(self, ready: Callable[[], bool], seconds: float = 600) -> None:
        deadline = time.monotonic() + seconds
        while not ready():
            if not self.running or time.monotonic() > deadline:
                raise CannotStart(f"{self.name} did not start. {self.last_words()}")
            time.sleep(0.2)

    def last_words(self) -> str:
        if self.log is None:
            return ""
        return f"{self.log} ends: {self.log.read_text(errors='replace').strip()[-300:]!r}"

    def stop(self) -> None:
        if self._child is not None:
            self._child.send_signal(self.stop_signal)
            with suppress(subprocess.TimeoutExpired):
                self._child.wait(STOP_SECONDS)
            self.kill()

    def kill(self) -> None:
        """Ends the server and its own children without warning."""
        if self._child is not None:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._child.pid, signal.SIGKILL)
            self._child.wait()
            self._child = None

    def _end_with_parent(self) -> None:
        if sys.platform == "linux":
            ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, int(self.stop_signal))
