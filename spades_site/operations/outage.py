"""With the database down or unable to store, a visitor gets a Danish answer that tries again."""

import logging

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import url_has_allowed_host_and_scheme
from django_htmx.http import trigger_client_event

from game.common.http import is_swap
from game.views import visitor
from spades_site.operations import keys
from spades_site.operations.database_faults import DatabaseFault, diagnose
from spades_site.staff import unsaved

logger = logging.getLogger(__name__)

RETRY_SECONDS = 3
LOG_EVERY_SECONDS = 10
MESSAGE = "Vi kan ikke få fat i dit spil lige nu, men det er gemt. Vi prøver igen om et øjeblik."
NOT_STORED = "Vi kunne ikke gemme det sidste, du gjorde. Resten er gemt, så prøv igen om lidt."


class OutageMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        """Pauses a visitor whose cookie may be signed with a key that this server lacks."""
        # While the key is being changed, another server may sign with the new one.
        unreadable = visitor.COOKIE in request.COOKIES and not visitor.id_in_cookie(request)
        if not (unreadable and keys.lacking()):
            return None
        _log_now_and_then("Restart this server. %s", keys.what_to_do())
        return _pause(request, refused=False)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return answer(request, error)


def answer(request: HttpRequest, error: BaseException | None) -> HttpResponse | None:
    if (fault := diagnose(error)) is None:
        return None
    _log_now_and_then("The database is %s: %s", fault, str(error).partition("\n")[0])
    return _pause(request, refused=fault is not DatabaseFault.DOWN and request.method == "POST")


def _log_now_and_then(message: str, *values: object) -> None:
    if cache.add("outage-logged", True, LOG_EVERY_SECONDS):
        logger.error(message, *values)


def _pause(request: HttpRequest, *, refused: bool) -> HttpResponse:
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
