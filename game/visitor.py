"""Who is visiting: a random id in a signed, HttpOnly cookie. Reading it stores nothing."""

from collections.abc import Callable
from datetime import timedelta
from uuid import UUID, uuid4

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers

COOKIE = "spades_spiller"
COOKIE_AGE = timedelta(days=400)  # the most that Chrome allows
_ID = "spades.player_id"
_RENEW = "spades.renew_cookie"

Handler = Callable[[HttpRequest], HttpResponse]


def player_id(request: HttpRequest) -> UUID:
    """The visitor's id. A missing or damaged cookie gives a new player."""
    if _ID not in request.META:
        signed = request.get_signed_cookie(COOKIE, default=None)
        request.META[_ID] = UUID(signed) if signed else uuid4()
        request.META[_RENEW] = not signed or "HTTP_HX_REQUEST" not in request.META
    found: UUID = request.META[_ID]
    return found


def become(request: HttpRequest, new_id: UUID) -> None:
    """Makes this browser another player from this response on."""
    request.META[_ID], request.META[_RENEW] = new_id, True


def set_lasting_cookie(response: HttpResponse, name: str, value: str) -> None:
    response.set_signed_cookie(
        name,
        value,
        max_age=COOKIE_AGE,
        httponly=True,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )


def cookie_middleware(get_response: Handler) -> Handler:
    """Renews the cookie on each page that used it, and keeps such pages out of every cache."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if _ID in request.META:
            add_never_cache_headers(response)
            if request.META[_RENEW]:
                set_lasting_cookie(response, COOKIE, request.META[_ID].hex)
        return response

    return middleware
