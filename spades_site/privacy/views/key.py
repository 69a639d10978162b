"""Din nøgle: making it, keeping it, and coming back by it."""

from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from game.common.http import posted_from
from game.common.qr import qr_code
from game.friends.services import subscriptions
from game.friends.views.links import private
from game.friends.views.push import browser_of
from game.services.errors import Refused, Stale
from game.views import visitor
from spades_site.operations.addresses import client_address
from spades_site.privacy import keys, queries, transfers
from spades_site.privacy.views.data import back_to_data, refuse_for_now


@private
@require_http_methods(["GET", "HEAD", "POST"])
def own_key(request: HttpRequest) -> HttpResponse:
    player_id = visitor.player_id(request)
    if request.method == "POST":
        with suppress(Stale):  # another tab has just deleted the player
            keys.make(player_id)
        return redirect("privacy:key")
    key = keys.of(player_id).first()
    link = request.build_absolute_uri(reverse("privacy:key-link", args=[key.secret])) if key else ""
    drawn = {"link": link, "qr_code": link and qr_code(link)}
    context = {"key": key, "done": request.GET.get("status"), **drawn}
    return render(request, "privacy/key.html", context)


@posted_from("privacy:key")
def renew(request: HttpRequest) -> HttpResponse:
    shut_out = "luk" in request.POST
    try:
        now = keys.renew(visitor.player_id(request), request.POST.get("set", ""), shut_out=shut_out)
    except Stale:
        return _to_the_key("allerede")
    except Refused as refusal:
        return refuse_for_now(request, str(refusal))
    visitor.become(request, now)
    if shut_out:
        subscriptions.keep_only(now, browser_of(request))
    return _to_the_key("lukket" if shut_out else "ny")


@posted_from("privacy:key")
def saved(request: HttpRequest) -> HttpResponse:
    """Leads back to the key. A password manager offers to save it once its form has been sent."""
    return _to_the_key("gem")


@private
@require_http_methods(["GET", "HEAD", "POST"])
def use(request: HttpRequest, secret: str = "") -> HttpResponse:
    """Shows the form for a key, and on a POST joins this browser to the key's player.

    Opening the link looks nothing up, so a preview neither uses nor tests the key.
    """
    player_id, error, status = visitor.player_id(request), "", 200
    if request.method == "POST":
        typed = secret or request.POST.get("noegle", "")
        try:
            visitor.become(request, keys.redeem(typed, player_id, client_address(request)))
        except Refused as refusal:
            error, status = str(refusal), 429 if isinstance(refusal, transfers.Throttled) else 200
        else:
            return back_to_data("noegle")
    context = {
        "in_link": bool(secret),
        "error": error,
        "stored_data": queries.stored_data(player_id),
    }
    return render(request, "privacy/use_key.html", context, status=status)


def _to_the_key(done: str) -> HttpResponse:
    return redirect(f"{reverse('privacy:key')}?status={done}")
