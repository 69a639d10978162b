"""/healthz: how each part is. Only the database can stop play, so only that gives a 503."""

from uuid import uuid4

from django.conf import settings
from django.db import Error, transaction
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from redis import RedisError

from game.services.background import Queue
from spades_site.operations import chores, database_faults, heartbeat, queries
from spades_site.operations.database_faults import DatabaseFault
from spades_site.operations.models import Tally

SLOW_AT = 0.25  # the stand-in's share of Svær's latest moves


@never_cache
@require_safe
def healthz(request: HttpRequest) -> JsonResponse:
    found = parts()
    if found["database"] != "ok":
        return JsonResponse({"status": "down", **found}, status=503)
    degraded = {"down", "slow", "late"} & set(found.values())
    return JsonResponse({"status": "degraded" if degraded else "ok", **found})


def parts() -> dict[str, str]:
    background = _background()
    try:
        _write_and_take_back()
        slow = queries.stand_in_share() >= SLOW_AT
        background |= chores.states()
    except Error as error:
        return {"database": database_faults.diagnose(error) or DatabaseFault.DOWN, **background}
    if slow and background["workers"] in ("ok", "in-process"):
        background["workers"] = "slow"
    return {"database": DatabaseFault.FULL if database_faults.lately_full() else "ok", **background}


@transaction.atomic
def _write_and_take_back() -> None:
    """Tests that the database can store. It commits, as a rollback need never touch the disk."""
    Tally.objects.create(key=uuid4().hex, expires_at=timezone.now()).delete()


def _background() -> dict[str, str]:
    if not settings.REDIS_URL:
        return {"broker": "unused", "workers": "in-process", "reviewers": "in-process"}
    try:
        moves, reviews = (
            "ok" if heartbeat.is_served(queue) else "down" for queue in (Queue.MOVES, Queue.REVIEWS)
        )
    except RedisError:
        return {"broker": "down", "workers": "unknown", "reviewers": "unknown"}
    return {"broker": "ok", "workers": moves, "reviewers": reviews}
