"""/healthz: which parts answer. Only a lost database stops play, so only that is a 503."""

from django.conf import settings
from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from redis import RedisError

from game.models import Player
from game.services.background import Queue
from spades_site.operations import heartbeat


@never_cache
@require_safe
def healthz(request: HttpRequest) -> JsonResponse:
    found = parts()
    if found["database"] != "ok":
        return JsonResponse({"status": "down", **found}, status=503)
    return JsonResponse({"status": "degraded" if "down" in found.values() else "ok", **found})


def parts() -> dict[str, str]:
    return {"database": _database(), **_background()}


def _database() -> str:
    try:
        Player.objects.exists()
    except Error:
        return "down"
    return "ok"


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
