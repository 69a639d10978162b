"""Danish answers to requests that reach no table."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django_htmx.http import trigger_client_event

from game.common.http import is_swap
from game.views import visitor


def refusal_page(
    request: HttpRequest, heading: str, message: str, status: int, **link: str
) -> HttpResponse:
    if is_swap(request):  # the table shows the sentence as a note
        return HttpResponse(message, "text/plain; charset=utf-8", status)
    link = link or {"link_url": reverse("game:home"), "link_text": "Til bordet"}
    context = {"heading": heading, "message": message, **link}
    return render(request, "refusal.html", context, status=status)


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
