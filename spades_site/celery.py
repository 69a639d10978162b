"""The Celery app. Its options are the CELERY_ settings."""

import os
from typing import Any

from celery import Celery, bootsteps, signals
from django.db import close_old_connections

from game.ai.players import warm_up
from spades_site.operations import heartbeat

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "spades_site.settings")

app = Celery("spades")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
app.set_default()  # for the web server's threads, which would each look for an app of their own


@signals.worker_init.connect
def compile_before_the_fork(**_: Any) -> None:
    warm_up()  # a child has four seconds to start


@signals.setup_logging.connect
def keep_the_sites_logging(**_: Any) -> None:
    """Keeps Celery from changing the logging settings, just by being a receiver."""


@signals.task_prerun.connect
def check_the_connection(**_: Any) -> None:
    """Closes stale connections as a request does, so that CONN_HEALTH_CHECKS covers jobs too."""
    close_old_connections()


class Heartbeat(bootsteps.StartStopStep):
    """A worker's sign of life, from the loop that takes jobs: a stuck worker falls silent."""

    requires = ("celery.worker.consumer.tasks:Tasks",)
    timer: Any = None

    def start(self, parent: Any) -> None:
        queues = [queue.name for queue in parent.task_consumer.queues]
        heartbeat.beat(queues)
        self.timer = parent.timer.call_repeatedly(heartbeat.EVERY_SECONDS, heartbeat.beat, [queues])

    def stop(self, parent: Any) -> None:
        if self.timer:
            self.timer.cancel()


app.steps["consumer"].add(Heartbeat)
