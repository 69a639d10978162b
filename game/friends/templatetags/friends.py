"""What other apps' pages say of Venner."""

from typing import Any

from django import template
from django.http import HttpRequest
from django.middleware.csrf import get_token

from game.friends import queries
from game.friends.models import Member
from game.friends.services import push_key, subscriptions
from game.friends.views.push import browser_of
from game.table.table import Table
from game.views import visitor

register = template.Library()


@register.simple_tag
def tables_that_wait(request: HttpRequest, shown: object) -> int | str:
    """How many tables wait for the visitor's move, or "", besides the one that is `shown`."""
    if not visitor.id_in_cookie(request):
        return ""
    # That table tells of its own turns.
    shown_id = shown.match.id if isinstance(shown, Table) else None
    return queries.own_turns(visitor.player_id(request), besides=shown_id) or ""


@register.simple_tag
def own_circles(request: HttpRequest) -> list[Member]:
    return list(queries.memberships(visitor.player_id(request)))


@register.inclusion_tag("friends/push.html")
def push_choice(request: HttpRequest) -> dict[str, Any]:
    """The panel Giv mig besked, which turns this browser's push messages on and off."""
    token, own = get_token(request), subscriptions.of(visitor.player_id(request))
    return {
        "csrf_token": token,
        "key": push_key.of_the_site().public,
        "subscribed": own.filter(browser=browser_of(request)).exists(),
    }
