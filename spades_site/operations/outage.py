"""With the database down or unable to store, a visitor gets a Danish answer that tries again."""

import logging
import sys

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import url_has_allowed_host_and_scheme
from django.views import defaults
from django_htmx.http import trigger_client_event

from game.common.http import is_swap
from spades_site.operations.ailments import Ailment, diagnose
from spades_site.staff import unsaved

logger = logging.getLogger(__name__)

RETRY_SECONDS = 3
LOG_EVERY_SECONDS = 10
MESSAGE = "Vi kan ikke få fat i dit spil lige nu, men det er gemt. Vi prøver igen om et øjeblik."
NOT_STORED = "Vi kunne ikke gemme det sidste, du gjorde. Resten er gemt, så prøv igen om lidt."


class OutageMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return _answer(request, error)


def server_error(request: HttpRequest) -> HttpResponse:
    """An error in a middleware, or in one of its hooks, comes here without passing the above."""
    return _answer(request, sys.exception()) or defaults.server_error(request)


def _answer(request: HttpRequest, error: BaseException | None) -> HttpResponse | None:
    if (ailment := diagnose(error)) is None:
        return None
    if cache.add("outage-logged", True, LOG_EVERY_SECONDS):
        logger.error("The database is %s: %s", ailment, str(error).partition("\n")[0])
    refused = ailment is not Ailment.DOWN and request.method == "POST"
    message = NOT_STORED if refused else MESSAGE
    if unsaved.is_save(request):
        response = unsaved.page(request, "Databasen kan ikke gemme lige nu. Vent et øjeblik.", 503)
    elif is_swap(request):
        response = HttpResponse(message, "text/plain; charset=utf-8", 503)
        if refused:  # the table comes back at once, and the note must stay
            trigger_client_event(response, "table:renew")
    else:
        response = _page(request, message)
    response["Retry-After"] = RETRY_SECONDS
    add_never_cache_headers(response)
    # Django would add a line for each of the many requests that keep asking.
    response._has_been_logged = True  # type: ignore[attr-defined]
    return response


def _page(request: HttpRequest, message: str) -> HttpResponse:
    again = request.get_full_path()
    if request.method != "GET":  # a form is not sent again: back to the page that it stood on
        again = request.headers.get("Referer", "/")
    if not (again.isprintable() and url_has_allowed_host_and_scheme(again, request.get_host())):
        again = "/"
    context = {
        "heading": "Siden holder en kort pause",
        "message": message,
        "link_url": again,
        "link_text": "Prøv igen nu",
    }
    response = HttpResponse(render_to_string("refusal.html", context), status=503)
    response["Refresh"] = f"{RETRY_SECONDS}; url={again}"
    return response
