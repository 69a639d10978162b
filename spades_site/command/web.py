"""`spades run`: Waitress in a few processes, after the steps that a new or upgraded site needs."""

import gc
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from datetime import datetime
from multiprocessing.process import BaseProcess

import waitress
from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from game.ai.players import load_weights
from spades_site import environment
from spades_site.command import startup
from spades_site.operations import locks, pool

# Waitress reads a whole request, and takes a whole answer, without holding a thread for a client.
OPTIONS = {
    "asyncore_use_poll": True,
    "connection_limit": 900,
    "channel_timeout": 75,  # longer than a proxy keeps its own connections
    "max_request_body_size": 2**24,  # below it, the site refuses in Danish
    "outbuf_high_watermark": 2**31,  # all but the first megabyte waits in a file
    "clear_untrusted_proxy_headers": False,  # Django alone decides which proxy to believe
    "ident": None,
}


def run() -> None:
    os.environ["SPADES_COLLECTED_STATIC"] = "1"
    startup.set_up_django()
    from spades_site.operations import keys, release  # need the models

    # With one a core, a process whose threads queue for the GIL leaves a core to the worker.
    usual = min(2 * (os.cpu_count() or 1), 8) if settings.REDIS_URL else 1
    processes = environment.number("SPADES_WEB_PROCESSES", usual, 1, 256)
    startup.listener().close()  # a port that is taken is told of before the slow steps
    with locks.serving():
        with startup.alone_with_the_database():
            call_command("migrate", interactive=False, verbosity=0)
            keys.require()
            call_command("collectstatic", interactive=False, verbosity=0)
        connection.close()  # it must not cross the fork
        if not settings.REDIS_URL:
            startup.warm_search()
        reverse("healthz")  # imports every view before the fork, so the processes share them
        startup.load_templates()
        load_weights()
        release.mark()  # of the files as they are now, for processes that come later too
        gc.freeze()
        gc.set_threshold(10_000)  # most of what a request makes is then gone before a collection
        with startup.listener() as listener:
            print(f"Spades is at {startup.address_of(listener)} (Ctrl+C stops it)", flush=True)
            _keep_serving(listener, processes)


def _keep_serving(listener: socket.socket, processes: int) -> None:
    """Replaces a process that dies. When this one exits, it stops the others and waits for them."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    fork, started_at = multiprocessing.get_context("fork"), timezone.now()
    while True:
        for _ in range(processes - len(multiprocessing.active_children())):
            fork.Process(target=_serve, args=(listener, started_at), daemon=True).start()
        time.sleep(0.5)


def _serve(listener: socket.socket, started_at: datetime) -> None:
    from spades_site.operations import upkeep  # needs the models
    from spades_site.wsgi import application

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches the first process too
    threading.Thread(target=_end_with, args=[multiprocessing.parent_process()], daemon=True).start()
    pool.take_into_use()
    upkeep.watch(started_at)
    threads = pool.CONNECTIONS + settings.WAITING_TABLES
    waitress.serve(application, sockets=[listener], threads=threads, **OPTIONS)
    os._exit(0)  # with no wait for queued jobs, which their tables ask for again


def _end_with(parent: BaseProcess) -> None:
    parent.join()
    os._exit(1)
