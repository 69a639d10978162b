"""Who is visiting: a random id in a signed, HttpOnly cookie. Reading it adds no row."""

import re
from collections.abc import Callable
from datetime import timedelta
from typing import Any
from uuid import UUID, uuid4

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers

from game.common.http import is_swap
from game.services import players

COOKIE = "spades_spiller"
EARLIER_COOKIE = "spades_tidligere"  # what the other held, when it could not be read
MOST_EARLIER = 3
SIGNED_ID = re.compile(r"[0-9a-f]{32}:\w{1,9}:[\w-]{43}", re.ASCII)
COOKIE_AGE = timedelta(days=400)  # the most that Chrome allows
_ID = "spades.player_id"
_RENEW = "spades.renew_cookie"
_UNCHECKED = "spades.merge_unchecked"

Handler = Callable[[HttpRequest], HttpResponse]


def player_id(request: HttpRequest) -> UUID:
    """The visitor's id. A missing or damaged cookie gives a new player.

    A page load notes the visit and follows a merge or a deletion, at the cost of one query. A swap
    trusts its cookie, unless it begins a visit.
    """
    if _ID not in request.META:
        signed = id_in_cookie(request)
        request.META[_ID] = UUID(signed) if signed else uuid4()
        request.META[_RENEW] = not signed or not is_swap(request) or _begins_a_visit(request)
        request.META[_UNCHECKED] = bool(signed)
        if request.META[_RENEW]:
            follow_merge(request)
    found: UUID = request.META[_ID]
    return found


def id_in_cookie(request: HttpRequest) -> str | None:
    """The id as the browser's cookie has it, or None. Reading it takes no query."""
    return _signed_id(request, players.VISIT_LASTS) or _signed_id(request, None)


def _signed_id(request: HttpRequest, max_age: timedelta | None) -> str | None:
    key = f"spades.id_in:{request.COOKIES.get(COOKIE)}:{bool(max_age)}"  # it is asked for often
    if key not in request.META:
        request.META[key] = request.get_signed_cookie(COOKIE, default=None, max_age=max_age)
    found: str | None = request.META[key]
    return found


def _begins_a_visit(request: HttpRequest) -> bool:
    """Whether the request begins a visit: its cookie is valid, but has not been renewed lately."""
    # An open tab that asks for news begins none.
    if is_swap(request) and request.method != "POST":
        return False
    return not _signed_id(request, players.VISIT_LASTS) and bool(id_in_cookie(request))


def follow_merge(request: HttpRequest, *, again: bool = False) -> bool:
    """Follows a merge or a deletion, and tells whether the visitor has a new id to look under.

    A request asks once, unless `again`.
    """
    known_as = player_id(request)
    successor = (request.META.pop(_UNCHECKED, False) or again) and players.note_visit(known_as)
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
    _drop_the_earlier(request, response)


def set_lasting_cookie(response: HttpResponse, name: str, value: str) -> None:
    response.set_signed_cookie(name, value, **_lasting())


def cookie_middleware(get_response: Handler) -> Handler:
    """Renews the cookie on each page that used it, and keeps such pages out of every cache."""

    def middleware(request: HttpRequest) -> HttpResponse:
        unread = _try_other_signatures(request)
        response = get_response(request)
        if _ID not in request.META and response.status_code == 200 and _begins_a_visit(request):
            player_id(request)  # one who only reads the rules is a visitor too
        if _ID in request.META:
            add_never_cache_headers(response)
        if request.META.get(_RENEW):
            set_lasting_cookie(response, COOKIE, request.META[_ID].hex)
            if unread and id_in_cookie(request):
                _drop_the_earlier(request, response)
            elif unread:
                response.set_cookie(EARLIER_COOKIE, "~".join(unread), **_lasting())
        return response

    return middleware


def _try_other_signatures(request: HttpRequest) -> list[str]:
    """If the cookie cannot be read, an earlier one that can takes its place. Gives those tried.

    So a site that was started on an empty folder, with a new key, loses nobody to a visit.
    """
    if COOKIE not in request.COOKIES or id_in_cookie(request):
        return []
    held = f"{request.COOKIES[COOKIE]}~{request.COOKIES.get(EARLIER_COOKIE, '')}"
    signed = [each for each in held.split("~") if SIGNED_ID.fullmatch(each)][: MOST_EARLIER + 1]
    for each in signed:
        request.COOKIES[COOKIE] = each
        if id_in_cookie(request):
            break
    return signed[:MOST_EARLIER]


def _drop_the_earlier(request: HttpRequest, response: HttpResponse) -> None:
    if EARLIER_COOKIE in request.COOKIES:
        response.delete_cookie(EARLIER_COOKIE, samesite="Lax")


def _lasting() -> dict[str, Any]:
    secure = settings.SESSION_COOKIE_SECURE
    return {"max_age": COOKIE_AGE, "httponly": True, "samesite": "Lax", "secure": secure}
