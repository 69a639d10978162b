"""Runs slow work outside the request: on Celery workers, or in a pool in this process."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from enum import StrEnum
from functools import cache
from typing import Any

from celery import current_app
from django.conf import settings
from django.db import connection
from kombu.connection import Connection, ConnectionPool

logger = logging.getLogger(__name__)

Job = Callable[..., None]

# Celery's defaults would block a request for most of a minute on a frozen Redis.
PUBLISH_OPTIONS = {"max_retries": 0, "socket_timeout": 0.5, "socket_connect_timeout": 0.5}
BROKER_REST_SECONDS = 3.0
MOST_WAITING = 200  # jobs in the reviews' line, beyond which an idle one is dropped
# On Redis a higher number is a later turn, and a job without one has 0.
ROUTES: dict[str, dict[str, Any]] = {
    "tips": {"queue": "moves", "priority": 9},
    "backlog": {"queue": "reviews", "priority": 6},
    "idle": {"queue": "reviews", "priority": 9},
    "messages": {"queue": "reviews"},
}

_broker_resting_until = 0.0
_idle_jobs: set[Future[None]] = set()  # in this process's pool


class Queue(StrEnum):
    """A line of jobs. Neither a tip nor a review ever stands in front of a move."""

    MOVES = "moves"
    TIPS = "tips"  # taken by the moves' workers, when no move is waiting
    REVIEWS = "reviews"
    BACKLOG = "backlog"  # taken by the reviews' workers, when no review is waited for
    IDLE = "idle"  # likewise, after the backlog. Whoever asks for one must be able to ask again
    MESSAGES = "messages"  # taken by the reviews' workers, as a push service can be slow


def task_name(job: Job) -> str:
    return f"spades.{job.__name__}"


def submit(job: Job, *args: str | int, queue: Queue = Queue.MOVES) -> bool:
    """Queues `job(*args)`, which must be safe to run twice. False means that it was not taken.

    Call it outside any transaction, so that the job finds what was written for it.
    """
    return (_publish if settings.REDIS_URL else _start_in_pool)(job, args, queue)


def _start_in_pool(job: Job, args: tuple[str | int, ...], queue: Queue) -> bool:
    if queue is Queue.IDLE and len(_idle_jobs) >= MOST_WAITING:
        return False
    started = _pool(queue).submit(_run_in_thread, job, args)
    if queue is Queue.IDLE:
        _idle_jobs.add(started)
        started.add_done_callback(_idle_jobs.discard)
    return True


def _publish(job: Job, args: tuple[str | int, ...], queue: Queue) -> bool:
    global _broker_resting_until
    if time.monotonic() < _broker_resting_until:
        return False
    route = ROUTES.get(queue, {"queue": queue.value})
    try:
        with _publishers().acquire(block=True) as broker:
            if queue is Queue.IDLE and waiting_in(broker, route["queue"]) >= MOST_WAITING:
                return False
            current_app.send_task(task_name(job), args, connection=broker, retry=False, **route)
    except Exception as error:
        logger.warning("The broker took no job: %s: %s", type(error).__name__, error)
        _broker_resting_until = time.monotonic() + BROKER_REST_SECONDS
        _publishers.cache_clear()
        return False
    return True


def waiting_in(broker: Connection, name: str) -> int:
    """How many jobs wait in the named queue, of every priority."""
    # Asked passively, Redis would call an empty queue missing.
    channel: Any = broker.default_channel
    return int(channel.queue_declare(name).message_count)


@cache
def _publishers() -> ConnectionPool:
    return Connection(settings.REDIS_URL, transport_options=PUBLISH_OPTIONS).Pool(limit=8)


@cache
def _pool(queue: Queue) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(2 if queue is Queue.MOVES else 1, thread_name_prefix=queue)


def _run_in_thread(job: Job, args: tuple[str | int, ...]) -> None:
    try:
        job(*args)
    except Exception:
        logger.exception("The job %s failed", job.__name__)
    finally:
        connection.close()
