"""Workers leave a short-lived mark in Redis, by which the health check knows of them."""

from contextlib import suppress
from functools import cache

import redis
from django.conf import settings
from redis.backoff import NoBackoff
from redis.retry import Retry

EVERY_SECONDS = 2
LASTS_SECONDS = 7


def beat(queues: list[str]) -> None:
    with suppress(redis.RedisError):
        for queue in queues:
            _client().set(_key(queue), 1, ex=LASTS_SECONDS)


def is_served(queue: str) -> bool:
    """Whether a worker is alive on this queue. Raises RedisError if the broker does not answer."""
    return bool(_client().exists(_key(queue)))


def _key(queue: str) -> str:
    return f"spades:heartbeat:{queue}"


@cache
def _client() -> redis.Redis:
    # The one retry replaces a connection that a restart of Redis has cut.
    return redis.Redis.from_url(
        settings.REDIS_URL,
        socket_timeout=0.5,
        socket_connect_timeout=0.5,
        retry=Retry(NoBackoff(), 1),
    )
