"""Danish answers to requests that reach no table."""

from uuid import UUID

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django_htmx.http import retarget, trigger_client_event

from game import preferences, visitor
from game.services import dealing, tables
from game.views.showing import is_swap, show


def refusal_page(
    request: HttpRequest, heading: str, message: str, status: int, **link: str
) -> HttpResponse:
    if is_swap(request):  # the table shows the sentence as a note
        return HttpResponse(message, "text/plain; charset=utf-8", status)
    link = link or {"link_url": reverse("game:home"), "link_text": "Til bordet"}
    context = {"heading": heading, "message": message, **link}
    return render(request, "content/refusal.html", context, status=status)


def no_such_match(request: HttpRequest, match_id: UUID) -> HttpResponse:
    """The same answer whether the match is gone or is somebody else's."""
    if not is_swap(request):
        message = "Kampen er slettet, eller også hører den til i en anden browser."
        return refusal_page(request, "Vi kan ikke finde den kamp", message, 404)
    player_id, chosen = visitor.player_id(request), preferences.of(request)
    if day := dealing.day_of_opening(match_id):
        round = tables.of_day(player_id, day)
    else:
        round = tables.ordinary(player_id, chosen.level, chosen.target)
    response = show(request, round, note="Den kamp er her ikke længere. Her er dit bord.")
    response.status_code = 404
    return retarget(response, "#table")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if not request.COOKIES.keys() & {settings.CSRF_COOKIE_NAME, visitor.COOKIE}:
        message = (
            "Din browser blokerer cookies, så vi kan ikke gemme dit spil. "
            "Tillad cookies for denne side, og indlæs den igen."
        )
        return refusal_page(request, "Cookies er blokeret", message, 403)
    message = "Siden var blevet for gammel, så der skete ikke noget. Prøv igen."
    response = refusal_page(request, "Siden var for gammel", message, 403)
    return trigger_client_event(response, "table:renew")
