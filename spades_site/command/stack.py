"""`spades stack`: the site as it runs in production, on one machine."""

import json
import os
import signal
import sys
import time
from collections.abc import Mapping
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from django.conf import settings

from spades_site import environment
from spades_site.command import servers, startup
from spades_site.command.processes import Process
from spades_site.environment import CannotStart


class Stack:
    """Postgres, Redis, the web server and a worker for each queue. Logs go to `folder`."""

    def __init__(self, folder: Path, port: int, inherited: Mapping[str, str]) -> None:
        if missing := servers.missing_programs():
            raise CannotStart(missing)
        self.folder, self.port = folder, port
        self.postgres, self.redis = servers.Postgres(folder), servers.Redis(folder)
        self.environment = {
            **inherited,
            "DATABASE_URL": self.postgres.url,
            "REDIS_URL": self.redis.url,
            "SPADES_DATA_DIR": str(folder),
            "PORT": str(port),
        }
        self.web = self.spades("web", "run")
        self.worker = self.spades("worker", "worker")
        self.reviewer = self.spades("reviewer", "worker", "--reviews")
        self.processes = [self.postgres, self.redis, self.web, self.worker, self.reviewer]

    def spades(self, name: str, *arguments: str) -> Process:
        command = [sys.executable, "-m", "spades_site", *arguments]
        return Process(f"The {name}", command, self.folder / f"{name}.log", env=self.environment)

    def start(self) -> None:
        """Starts whatever is not running, and returns when every part answers."""
        for process in self.processes:
            if not process.running:
                process.start()
        self.web.wait_until(lambda: health(self.port).get("database") == "ok")
        self.worker.wait_until(lambda: health(self.port).get("workers") in ("ok", "slow"))
        self.reviewer.wait_until(lambda: health(self.port).get("reviewers") == "ok")

    def stop(self) -> None:
        for process in reversed(self.processes):
            process.stop()


def health(port: int) -> dict[str, str]:
    """What /healthz says on this machine's port, or nothing."""
    with (
        suppress(OSError, HTTPException, ValueError),
        closing(HTTPConnection("127.0.0.1", port, timeout=10)) as site,
    ):
        site.request("GET", "/healthz")
        return dict(json.load(site.getresponse()))
    return {}


def run() -> None:
    startup.set_up_django()
    with startup.listener() as free:
        address = startup.address_of(free)
    stack = Stack(settings.DATA_DIR, environment.number("PORT", 8000, 1, 65535), os.environ)
    stops = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
    for stop in stops:
        signal.signal(stop, signal.default_int_handler)
    try:
        startup.warm_search()  # once, so that the workers find it compiled
        print(
            f"Starting Postgres, Redis, workers and web server; logs in {stack.folder}", flush=True
        )
        stack.start()
        print(f"Spades is at {address} (Ctrl+C stops it)", flush=True)
        while not (ended := [process for process in stack.processes if not process.running]):
            time.sleep(0.5)
        raise CannotStart(f"{ended[0].name} has stopped. {ended[0].last_words()}")
    finally:
        for stop in stops:
            signal.signal(stop, signal.SIG_IGN)
        stack.stop()
