"""What `static/js/push.js` sends, and the service worker."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from game.common import keyed
from game.common.http import posted_from
from game.friends.services import subscriptions
from game.services.errors import Refused
from game.views import visitor


def browser_of(request: HttpRequest) -> str:
    """A key that tells a player's browsers apart, which all have the same player's cookie."""
    return keyed.digests("friends.browser", request.META.get("CSRF_COOKIE", ""))[0]


@posted_from("friends:home")
def subscribe(request: HttpRequest) -> HttpResponse:
    """Subscribes this browser to push messages, or with no `endpoint` ends its subscription."""
    player_id, browser = visitor.player_id(request), browser_of(request)
    sent = {name: request.POST.get(name, "") for name in ("endpoint", "p256dh", "auth")}
    try:
        if sent["endpoint"]:
            site = request.get_host().partition(":")[0]
            subscriptions.subscribe(player_id, browser, **sent, site=site)
        else:
            subscriptions.unsubscribe(player_id, browser)
    except Refused as refusal:
        return HttpResponse(str(refusal), "text/plain; charset=utf-8", 400)
    return HttpResponse(status=204)


@posted_from("game:match")
def look(request: HttpRequest, match_id: UUID) -> HttpResponse:
    looking = request.POST.get("synlig") == "true"
    subscriptions.note_look(match_id, visitor.player_id(request), looking=looking)
    return HttpResponse(status=204)


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """The service worker, at the root, since it controls only the pages below its own address."""
    return render(request, "friends/worker.js", content_type="text/javascript; charset=utf-8")
