"""The page on fair deals, and a match's record to download."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from game import record
from game.fairness import proofs
from game.fairness.forms import SeedCheckForm
from game.models import Pov, TakenSeat
from game.views import visitor
from game.views.access import find_pov, with_pov
from game.views.refusals import refusal_page

MOST_LISTED = 10


@require_safe
def fair(request: HttpRequest) -> HttpResponse:
    named = request.GET.get("kamp")
    pov = _named_match(request, named) if named else None
    proof = proofs.proof_of(pov) if pov else None
    context: dict[str, Any] = {
        "match": pov.match if pov else None,
        "match_missing": bool(named) and pov is None,
        "proof": proof,
        "recent": _recent_matches(request),
        "form": SeedCheckForm(request.GET if "froe" in request.GET else None, proof),
    }
    return render(request, "fairness/fair.html", context)


@require_safe
@with_pov
def match_record(request: HttpRequest, pov: Pov) -> HttpResponse:
    match = pov.match
    if match.playing:
        message = "Du kan hente kampen, når den er spillet færdig."
        return refusal_page(request, "Kampen er ikke slut", message, 404)
    name = f"spades-{match.day or timezone.localdate(match.created_at)}-{match.pk.hex[:6]}.json"
    response = JsonResponse(record.of_match(match, pov.seat))
    response["Content-Disposition"] = content_disposition_header(True, name) or "attachment"
    return response


def _recent_matches(request: HttpRequest) -> list[TakenSeat]:
    if not visitor.id_in_cookie(request):
        return []
    own = TakenSeat.objects.filter(player=visitor.player_id(request), played=True).viewable()
    whole = own.of_kinds(lambda traits: traits.whole_match).select_related("match")
    return list(whole.order_by("-match__created_at")[:MOST_LISTED])


def _named_match(request: HttpRequest, named: str) -> Pov | None:
    """The visitor's match with this id. For a practice round, the one that its cards came from."""
    try:
        match_id = UUID(named.strip())
    except ValueError:
        return None
    pov = find_pov(request, match_id)
    if pov is None or pov.match.traits.whole_match:
        return pov
    return pov.at(pov.match.practice_of) if pov.match.practice_of else None
