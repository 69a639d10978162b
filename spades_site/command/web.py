"""`spades run`: gunicorn, after the steps that a new or upgraded site needs."""

import gc
import os
import sys
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.urls import reverse
from django.utils import timezone
from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger

from spades_site import environment
from spades_site.command import slow_clients, startup
from spades_site.operations import locks


def run() -> None:
    os.environ["SPADES_COLLECTED_STATIC"] = "1"
    startup.set_up_django()
    from spades_site.operations import keys  # needs the models

    address = startup.free_address()
    with locks.serving():
        with startup.alone_with_the_database():
            call_command("migrate", interactive=False, verbosity=0)
            keys.require()
            call_command("collectstatic", interactive=False, verbosity=0)
        connection.close()  # it must not cross the fork
        if not settings.REDIS_URL:
            startup.warm_search()
        Server(address).run()


class QuietLog(Logger):  # type: ignore[misc]
    def access(self, *_: Any) -> None:
        """Gunicorn would put each line together before it found that nobody wants it."""

    def exception(self, *args: Any, **kwargs: Any) -> None:
        if not isinstance(sys.exception(), BlockingIOError):  # a client that fell silent
            super().exception(*args, **kwargs)


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, address: str) -> None:
        self.address = address
        super().__init__()

    def load_config(self) -> None:
        from spades_site.operations import upkeep  # needs the models

        started_at = timezone.now()
        # With one a core, a process whose threads queue for the GIL leaves a core to the worker.
        usual = min(2 * (os.cpu_count() or 1), 8) if settings.REDIS_URL else 1
        options = {
            "bind": self.address,
            "workers": environment.number("SPADES_WEB_PROCESSES", usual, 1, 256),
            "worker_class": "spades_site.command.slow_clients.Worker",
            "threads": slow_clients.CLIENT_THREADS,
            "preload_app": True,
            "keepalive": 75,  # longer than a proxy keeps its own connections
            "graceful_timeout": 5,
            "control_socket_disable": True,
            "forwarded_allow_ips": "",  # Django alone decides which proxy to believe
            "logger_class": QuietLog,
            "logconfig_dict": _logging(),
            "post_worker_init": lambda _: upkeep.watch(started_at),
            "when_ready": lambda _: print(
                f"Spades is at http://{self.address}/ (Ctrl+C stops it)", flush=True
            ),
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> object:
        from spades_site.command.quiet_polls import QuietPolls  # needs the models
        from spades_site.wsgi import application

        reverse("healthz")  # imports every view before the fork, so the processes share them
        gc.freeze()
        gc.set_threshold(10_000)  # most of what a request makes is then gone before a collection
        return slow_clients.Buffered(QuietPolls(application))


def _logging() -> dict[str, Any]:
    """The site's own logging for gunicorn too."""
    site: dict[str, Any] = settings.LOGGING
    gunicorn = {"gunicorn.error": {"level": "WARNING", "handlers": [], "propagate": True}}
    return {**site, "loggers": {**site["loggers"], **gunicorn}}
