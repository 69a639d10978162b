"""A table's link: its seats before the match, and the way to the match after Start."""

from collections.abc import Callable
from typing import NamedTuple
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import HttpResponseClientRedirect

from game.common.http import View, is_swap, posted_from, whole_number
from game.friends import nicknames
from game.friends.models import SharedTable
from game.friends.services import tables
from game.friends.views.links import name_in_field, not_found, private, to_send
from game.models import Match, TakenSeat
from game.rules.names import Face, face_at, name_at
from game.rules.seats import SEATS, left_of
from game.services.errors import Refused
from game.views import visitor

Change = Callable[[HttpRequest, UUID, UUID], HttpResponse | None]


class Chair(NamedTuple):
    number: int
    name: str
    face: Face
    taken: TakenSeat | None


@private
@require_safe
@vary_on_headers("HX-Request")
def table(request: HttpRequest, invitation: str) -> HttpResponse:
    """Opening it takes no seat, so a chat app's preview does no harm."""
    return _show(request, invitation)


def _changes(change: Change) -> View:
    """A form on the table's page. `change` gets the match's and the visitor's id."""

    @private
    @posted_from("friends:table")
    def view(request: HttpRequest, invitation: str) -> HttpResponse:
        found = SharedTable.objects.filter(invitation=invitation).first()
        try:
            answer = found and change(request, found.pk, visitor.player_id(request))
        except Refused as refusal:
            return _show(request, invitation, str(refusal))
        return answer or redirect("friends:table", invitation)

    return view


@_changes
def sit_down(request: HttpRequest, match_id: UUID, player_id: UUID) -> None:
    name = nicknames.nickname(request.POST.get("name", ""))
    tables.sit_down(
        match_id, player_id, name, _seat_in(request) if request.POST.get("seat") else None
    )


@_changes
def change_seat(request: HttpRequest, match_id: UUID, player_id: UUID) -> None:
    tables.change_seat(match_id, player_id, _seat_in(request))


@_changes
def vacate(request: HttpRequest, match_id: UUID, player_id: UUID) -> HttpResponse | None:
    tables.vacate(match_id, player_id, whole_number(request.POST.get("who")) or 0)
    still_seated = TakenSeat.objects.filter(match=match_id, player=player_id).exists()
    return None if still_seated else redirect("friends:home")


@_changes
def start(request: HttpRequest, match_id: UUID, player_id: UUID) -> HttpResponse:
    tables.start(match_id, player_id)
    return redirect("game:match", match_id)


def _seat_in(request: HttpRequest) -> int:
    number = whole_number(request.POST.get("seat"))
    if number is None or number not in SEATS:
        raise Refused("Vælg en af de ledige pladser.")
    return number


def _show(request: HttpRequest, invitation: str, error: str = "") -> HttpResponse:
    found = SharedTable.objects.select_related("match").filter(invitation=invitation).first()
    if found is None or not found.match.seats:
        if is_swap(request):
            return HttpResponseClientRedirect(request.path)
        message = "Bordet er lukket, eller også mangler der noget af linket. Bed om et nyt."
        return not_found(request, "Vi kan ikke finde bordet", message)
    match, address = found.match, found.get_absolute_url()
    own = match.seat_of(visitor.player_id(request))
    state = _state(match, own)
    may_start = bool(own and tables.may_start(match, own))
    stamp = f"{state}-{match.version}-{may_start:d}"
    if is_swap(request) and request.method != "POST":
        if request.GET.get("set") == stamp:
            return HttpResponse(status=204)
        if not request.GET.get("set", "").startswith(state):
            return HttpResponseClientRedirect(
                match.get_absolute_url() if state == "playing" else address
            )
    if state == "playing":
        return redirect(match)
    host = match.seats[0]
    context = {
        "match": match,
        "invitation": invitation,
        "address": address,
        "state": state,
        "stamp": stamp,
        "own": own,
        "host": host,
        "may_start": may_start,
        "chairs": _chairs(match, (own or host).number),
        "chosen": (request.POST or request.GET).get("seat", ""),
        "error": error,
    }
    if is_swap(request) and request.method != "POST":
        return render(request, "friends/lobby.html#seats", context)
    more = to_send(request, address) if state == "seated" else {"name": name_in_field(request)}
    return render(request, "friends/lobby.html", {**context, **more})


def _state(match: Match, own: TakenSeat | None) -> str:
    if own and not own.has_left:
        return "playing" if match.begun_at else "seated"
    if not match.playing:
        return "ended"
    if match.begun_at:
        return "left" if own else "begun"
    return "full" if len(match.seats) == len(SEATS) else "open"


def _chairs(match: Match, at_the_bottom: int) -> list[Chair]:
    taken = {each.number: each for each in match.seats}
    names = {number: each.name for number, each in taken.items()}
    around = (left_of(at_the_bottom, steps) for steps in SEATS)
    return [Chair(n, name_at(n, names), face_at(n, names), taken.get(n)) for n in around]
