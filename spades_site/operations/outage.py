"""With the database down, a visitor gets a Danish answer that tries again by itself."""

import logging
import time

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django.utils.http import url_has_allowed_host_and_scheme

from game.common.http import is_swap
from game.views.visitor import Handler

logger = logging.getLogger(__name__)

RETRY_SECONDS = 3
LOG_EVERY_SECONDS = 10
MESSAGE = "Vi kan ikke få fat i dit spil lige nu, men det er gemt. Vi prøver igen om et øjeblik."


class OutageMiddleware:
    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response
        self.quiet_until = 0.0

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, OperationalError | InterfaceError):
            return None
        if time.monotonic() >= self.quiet_until:
            self.quiet_until = time.monotonic() + LOG_EVERY_SECONDS
            logger.error("The database does not answer: %s", str(error).partition("\n")[0])
        if is_swap(request):
            response = HttpResponse(MESSAGE, "text/plain; charset=utf-8", 503)
        else:
            response = _page(request)
        response["Retry-After"] = RETRY_SECONDS
        add_never_cache_headers(response)
        # Django would add a line for each of the many requests that keep asking.
        response._has_been_logged = True  # type: ignore[attr-defined]
        return response


def _page(request: HttpRequest) -> HttpResponse:
    again = request.get_full_path()
    if request.method != "GET":  # a form is not sent again: back to the page that it stood on
        again = request.headers.get("Referer", "/")
    if not (again.isprintable() and url_has_allowed_host_and_scheme(again, request.get_host())):
        again = "/"
    context = {
        "heading": "Siden holder en kort pause",
        "message": MESSAGE,
        "link_url": again,
        "link_text": "Prøv igen nu",
    }
    response = HttpResponse(render_to_string("refusal.html", context), status=503)
    response["Refresh"] = f"{RETRY_SECONDS}; url={again}"
    return response
