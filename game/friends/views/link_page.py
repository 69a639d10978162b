"""What a table's link shows: the seats before Start, and afterwards the way to the match."""

from contextlib import suppress
from typing import Any, NamedTuple
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import HttpResponseClientRedirect

from game.common.http import fields, is_swap
from game.friends import series
from game.friends.models import Claim, SharedTable
from game.friends.services import handovers, tables
from game.friends.views.claims import stamp_of
from game.friends.views.links import name_in_field, not_found, private, to_send
from game.models import Match, Pov, Round, TakenSeat
from game.models.queries import current_round
from game.rules.names import Face, face_at, name_at
from game.rules.seats import SEATS, left_of, partner_of
from game.services import turns
from game.services.errors import Refused
from game.table import house_rules
from game.views import visitor


class Chair(NamedTuple):
    number: int
    name: str
    face: Face
    taken: TakenSeat | None
    partner: str
    like_own: bool  # the visitor may have sat down twice, and so have its name with a number


@private
@require_safe
@vary_on_headers("HX-Request")
def table(request: HttpRequest, invitation: str) -> HttpResponse:
    """The page behind a table's link. It takes no seat, so a chat app's preview does no harm."""
    return show(request, invitation)


@require_safe
def of_match(request: HttpRequest, match_id: UUID) -> HttpResponse:
    """Leads one who has had a seat in the match to its link."""
    own = SharedTable.objects.filter(pk=match_id, match__players=visitor.player_id(request))
    return redirect(own.first() or "friends:home")


def show(request: HttpRequest, invitation: str, error: str = "") -> HttpResponse:
    found, player_id = series.newest(invitation), visitor.player_id(request)
    has_claims = bool(found and found.claims.exists())  # this page asks often, and few have any
    round = _brought_up_to_date(found, player_id, has_claims=has_claims) if found else None
    if found is None or round is None:
        if is_swap(request):
            return HttpResponseClientRedirect(request.path)
        message = "Bordet er lukket, eller også mangler der noget af linket. Bed om et nyt."
        return not_found(request, "Vi kan ikke finde bordet", message)
    match, address = round.match, found.get_absolute_url()
    own, polls = match.seat_of(player_id), is_swap(request) and request.method != "POST"
    state = _state(round, own)
    claims = list(found.claims.current().select_related("seat")) if has_claims else []
    claim = next((each for each in claims if each.player_id == player_id), None)
    waiting = (each for each in claims if each.state == Claim.State.ASKED and each is not claim)
    others = list(waiting) if state in ("seated", "playing") else []
    may_start = bool(own and tables.may_start(match, own))
    # A change in the first part loads the page again, and one in the second swaps its seats.
    page = f"{found.number}{state}{stamp_of([claim, *others])}"
    stamp = f"{page}-{0 if match.begun_at else match.version}-{may_start:d}"
    if polls and request.GET.get("set") == stamp:
        return HttpResponse(status=204)
    if state == "playing":
        is_claimed = own and any(each.seat_id == own.pk for each in others)
        address = match.get_absolute_url() + ("bordet/" if is_claimed else "")
        return HttpResponseClientRedirect(address) if polls else redirect(address)
    if polls and (match.begun_at or not request.GET.get("set", "").startswith(f"{page}-")):
        return HttpResponseClientRedirect(address)
    context: dict[str, Any] = {
        "match": match,
        "invitation": invitation,
        "address": address,
        "state": state,
        "stamp": stamp,
        "own": own,
        "host": match.host,
        "may_start": may_start,
        "chairs": chairs(match, own),
        "chosen": fields(request).get("seat", ""),
        "claim": claim,
        "error": error,
        "house_rules": house_rules.sentences(match.rules),
    }
    if polls:
        return render(request, "friends/lobby.html#seats", context)
    may_have_lost = has_claims and match.playing and (own is None or own.has_left)
    may_be_removed = own is None and visitor.id_in_cookie(request)
    context |= {
        "claims": others,
        "series": series.score_of(invitation) if found.number > 1 or not match.playing else None,
        "is_rematch": found.number > 1,
        "removed": may_be_removed and found.removed.filter(pk=player_id).exists(),
        "given": handovers.can_take_back(found.pk, player_id) if may_have_lost else None,
    }
    more = to_send(request, address) if state == "seated" else {"name": name_in_field(request)}
    template = "friends/begun.html" if match.begun_at else "friends/lobby.html"
    return render(request, template, {**context, **more})


def chairs(match: Match, own: TakenSeat | None) -> list[Chair]:
    """The four seats, clockwise from the visitor's own, or else from the host's."""
    taken = {each.number: each for each in match.seats if not each.has_left}
    names = {number: each.name for number, each in taken.items()}
    own_name = own.name if own else ""
    return [
        Chair(
            number,
            name_at(number, names),
            face_at(number, names),
            taken.get(number),
            name_at(partner_of(number), names),
            like_own=number in names and own_name.rpartition(" ")[0] == names[number],
        )
        for number in (left_of((own or match.host).number, steps) for steps in SEATS)
    ]


def _brought_up_to_date(table: SharedTable, player_id: UUID, *, has_claims: bool) -> Round | None:
    """The table's current round, after settling a promise to the player or a late move."""
    # One who waits on this page may be the only one who is there to move the table on.
    round = current_round(table.pk)
    if round is None or not round.match.begun_at:
        return round
    with suppress(Refused):  # the match has just changed, and the next look will see how
        if has_claims and _can_be_settled(table, round, player_id):
            handovers.admit(table.pk)
        elif not (player_id in round.match.people and turns.handle_late_move(round)):
            return round
    return current_round(table.pk)


def _can_be_settled(table: SharedTable, round: Round, player_id: UUID) -> bool:
    """Whether a promise to the player can be settled: in mid-round, only if the owner is back."""
    promised = table.claims.filter(player=player_id, state=Claim.State.PROMISED)
    return (promised if round.state.board.over else promised.filter(seat__away=False)).exists()


def _state(round: Round, own: TakenSeat | None) -> str:
    match = round.match
    if own and not own.has_left:
        if not match.begun_at:
            return "seated"
        return "playing" if Pov.of_player(round, own.player_id) else "sitting-out"
    if not match.playing:
        return "ended"
    if match.begun_at:
        return "left" if own else "begun"
    return "full" if len(match.seats) == len(SEATS) else "open"
