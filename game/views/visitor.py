"""Who is visiting: a random id in a signed, HttpOnly cookie. Reading it stores nothing."""

from collections.abc import Callable
from datetime import timedelta
from uuid import UUID, uuid4

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers

from game.common.http import is_swap
from game.services import players

COOKIE = "spades_spiller"
COOKIE_AGE = timedelta(days=400)  # the most that Chrome allows
_ID = "spades.player_id"
_RENEW = "spades.renew_cookie"
_UNCHECKED = "spades.merge_unchecked"

Handler = Callable[[HttpRequest], HttpResponse]


def player_id(request: HttpRequest) -> UUID:
    """The visitor's id. A missing or damaged cookie gives a new player.

    A page load follows a merge or a deletion, at the cost of one query. A swap trusts its cookie.
    """
    if _ID not in request.META:
        signed = id_in_cookie(request)
        request.META[_ID] = UUID(signed) if signed else uuid4()
        request.META[_RENEW] = not signed or not is_swap(request)
        request.META[_UNCHECKED] = bool(signed)
        if request.META[_RENEW]:
            follow_merge(request)
    found: UUID = request.META[_ID]
    return found


def id_in_cookie(request: HttpRequest) -> str | None:
    """As the browser has it, which takes no query."""
    return request.get_signed_cookie(COOKIE, default=None)


def follow_merge(request: HttpRequest, *, again: bool = False) -> bool:
    """True if the visitor has a new id to look under. A request asks once, unless `again`."""
    known_as = player_id(request)
    successor = (request.META.pop(_UNCHECKED, False) or again) and players.successor_of(known_as)
    if successor:
        become(request, successor)
    return bool(successor)


def become(request: HttpRequest, new_id: UUID) -> None:
    """Makes this browser another player from this response on."""
    request.META[_ID], request.META[_RENEW] = new_id, True


def forget(request: HttpRequest, response: HttpResponse) -> None:
    """Takes the cookie away, so the next table that this browser sees is a new player's."""
    request.META[_RENEW] = False
    response.delete_cookie(COOKIE, samesite="Lax")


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
