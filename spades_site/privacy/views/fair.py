from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game import visitor
from spades_site.privacy import proofs
from spades_site.privacy.forms import SeedCheckForm


@require_safe
def fair(request: HttpRequest) -> HttpResponse:
    named = request.GET.get("kamp")
    match = proofs.own_match(visitor.player_id(request), named) if named else None
    proof = proofs.proof_of(match) if match else None
    context: dict[str, Any] = {
        "match": match,
        "match_missing": bool(named) and match is None,
        "proof": proof,
        "form": SeedCheckForm(
            request.GET if "froe" in request.GET else None, proof.seed if proof else None
        ),
    }
    return render(request, "privacy/fair.html", context)
