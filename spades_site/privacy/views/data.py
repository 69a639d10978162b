from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_http_methods, require_safe

from game import days
from game.common.http import posted_from
from game.friends.services import subscriptions
from game.friends.views.push import browser_of
from game.services import players
from game.views import preferences, visitor
from game.views.refusals import refusal_page
from spades_site.operations import throttle
from spades_site.privacy import export, keys, queries, transfers

MOST_DOWNLOADS_AN_HOUR = 10


@require_safe
def overview(request: HttpRequest) -> HttpResponse:
    player_id = visitor.player_id(request)
    context = {
        "stored_data": queries.stored_data(player_id),
        "in_progress": queries.seats_in_progress(player_id),
        "open_code": queries.open_code(player_id),
        "has_key": keys.of(player_id).exists(),
        "last_code": queries.codes_of(player_id).order_by("expires_at").last(),
        "lifetime": transfers.LIFETIME_MINUTES,
        "done": request.GET.get("status"),
    }
    return render(request, "privacy/data.html", context)


@require_safe
def download(request: HttpRequest) -> HttpResponseBase:
    player_id = visitor.player_id(request)
    if queries.stored_data(player_id).worth_keeping and not throttle.allow(
        "download", player_id.hex, MOST_DOWNLOADS_AN_HOUR, timedelta(hours=1)
    ):
        limit = f"Du kan hente dine data {MOST_DOWNLOADS_AN_HOUR} gange i timen."
        return refuse_for_now(request, f"{limit} Prøv igen senere.")
    name = f"spades-mine-data-{days.today()}.json"
    return StreamingHttpResponse(
        export.as_json(player_id, preferences.of(request)),
        content_type="application/json; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )


@require_http_methods(["GET", "HEAD", "POST"])
def delete(request: HttpRequest) -> HttpResponse:
    player_id = visitor.player_id(request)
    if request.method == "POST" and request.POST.get("bekraeft") == "ja":
        players.forget(player_id)
        return _without_cookies(request, redirect("privacy:deleted"))
    context = {
        "stored_data": queries.stored_data(player_id),
        "has_key": keys.of(player_id).exists(),
        "unconfirmed": request.method == "POST",
    }
    return render(request, "privacy/delete.html", context)


@posted_from("privacy:data")
def leave(request: HttpRequest) -> HttpResponse:
    """For a borrowed computer: this browser forgets the player, whose key is the way back."""
    player_id = visitor.player_id(request)
    if queries.stored_data(player_id).worth_keeping and not keys.of(player_id).exists():
        return redirect(f"{reverse('privacy:key')}?status=foerst")
    subscriptions.unsubscribe(player_id, browser_of(request))
    return _without_cookies(request, redirect("privacy:left"))


@require_safe
def farewell(request: HttpRequest, heading: str, message: str) -> HttpResponse:
    """The goodbye page. It has no form and asks for no player, so it sets no cookie again."""
    return render(request, "refusal.html", {"heading": heading, "message": message})


def back_to_data(done: str) -> HttpResponse:
    # Django's messages would cost one more cookie.
    return redirect(f"{reverse('privacy:data')}?status={done}")


def refuse_for_now(request: HttpRequest, message: str) -> HttpResponse:
    back = {"link_url": reverse("privacy:data"), "link_text": "Tilbage til Mine data"}
    return refusal_page(request, "Vent lidt", message, 429, **back)


def _without_cookies(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    visitor.forget(request, response)
    for name in (preferences.COOKIE, settings.CSRF_COOKIE_NAME):
        response.delete_cookie(name, samesite="Lax")
    return response
