"""`spades worker`: a Celery worker for one of the two queues."""

import os

from django.conf import settings

from game.services.background import Queue
from spades_site import celery_app, environment
from spades_site.command import startup

# On a shared machine a swap goes before Svær's thinking, and both go before a review. At 15, a rush
# of visitors leaves Svær so little that Mellem has to stand in.
NICENESS = {Queue.MOVES: 8, Queue.REVIEWS: 19}


def run(*, reviews: bool) -> None:
    if not settings.REDIS_URL:
        raise environment.CannotStart(
            "A worker needs REDIS_URL. Without it, `spades run` is enough."
        )
    queue = Queue.REVIEWS if reviews else Queue.MOVES
    usual = 1 if reviews else os.cpu_count() or 1
    processes = environment.number("SPADES_WORKER_PROCESSES", usual, 1, 256)
    startup.set_up_django()
    startup.warm_search()
    os.nice(NICENESS[queue])
    celery_app.start(
        [
            "--quiet",
            "worker",
            f"--queues={queue}",
            f"--concurrency={processes}",
            f"--hostname={queue}-{os.getpid()}@%h",
            # Workers have nothing to tell each other.
            "--without-gossip",
            "--without-mingle",
            "--without-heartbeat",
        ]
    )
