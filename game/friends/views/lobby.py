"""The forms on a table's link. What the link shows is in `link_page`."""

from collections.abc import Callable
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from game.common.http import View, posted_from, whole_number
from game.friends import nicknames, series
from game.friends.services import claims, handovers, tables
from game.friends.views import link_page
from game.friends.views.links import private
from game.models import TakenSeat
from game.rules.seats import SEATS
from game.services.errors import Refused
from game.views import visitor

Change = Callable[[HttpRequest, UUID, UUID], HttpResponse | None]


def _changes(change: Change) -> View:
    """Makes the view of a form on the table's page. `change` gets the match's and visitor's id."""

    @private
    @posted_from("friends:table")
    def view(request: HttpRequest, invitation: str) -> HttpResponse:
        found = series.newest(invitation)
        try:
            answer = found and change(request, found.pk, visitor.player_id(request))
        except Refused as refusal:
            return link_page.show(request, invitation, str(refusal))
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
    tables.vacate(match_id, player_id, _who(request))
    still_seated = TakenSeat.objects.filter(match=match_id, player=player_id).exists()
    return None if still_seated else redirect("friends:home")


@_changes
def start(request: HttpRequest, match_id: UUID, player_id: UUID) -> HttpResponse:
    tables.start(match_id, player_id)
    return redirect("game:match", match_id)


@_changes
def claim_seat(request: HttpRequest, match_id: UUID, player_id: UUID) -> None:
    claims.claim_seat(match_id, player_id, _who(request))


@_changes
def ask_for_seat(request: HttpRequest, match_id: UUID, player_id: UUID) -> None:
    name = nicknames.nickname(request.POST.get("name", ""))
    claims.ask_for_seat(match_id, player_id, _seat_in(request), name)


@_changes
def take_back(request: HttpRequest, match_id: UUID, player_id: UUID) -> None:
    handovers.take_back(match_id, player_id)


def _who(request: HttpRequest) -> int:
    return whole_number(request.POST.get("who")) or 0


def _seat_in(request: HttpRequest) -> int:
    number = whole_number(request.POST.get("seat"))
    if number is None or number not in SEATS:
        raise Refused("Vælg en af de ledige pladser.")
    return number
