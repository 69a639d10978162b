"""The answers to a claim. Each leads back to the table or circle that the claim is about."""

from collections.abc import Callable, Iterable
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from game.common.http import View, posted_from, whole_number
from game.friends.models import Claim
from game.friends.services import claims, handovers, tables
from game.services.errors import Refused
from game.views import visitor
from game.views.refusals import refusal_page


def stamp_of(shown: Iterable[Claim | None]) -> str:
    """A text that changes with what a page shows of these claims."""
    return "".join(f".{e.pk}{e.state}{e.can_be_given:d}" for e in shown if e)


def _answers(answer: Callable[[Claim, UUID], None]) -> View:
    @posted_from("friends:home")
    def view(request: HttpRequest) -> HttpResponse:
        player_id = visitor.player_id(request)
        claim = Claim.objects.filter(pk=whole_number(request.POST.get("claim")) or 0).first()
        back = request.POST.get("back", "")
        if not (back.startswith(("/venner/", "/kamp/")) and back.isprintable()):
            back = reverse("friends:home")
        try:
            if claim:  # or else a double tap, whose first half the next page shows
                answer(claim, player_id)
        except Refused as refusal:
            link = {"link_url": back, "link_text": "Tilbage"}
            return refusal_page(request, "Der skete ikke noget", str(refusal), 409, **link)
        return redirect(back)

    return view


@_answers
def agree(claim: Claim, player_id: UUID) -> None:
    claims.agree(claim.pk, player_id)


@_answers
def refuse(claim: Claim, player_id: UUID) -> None:
    claims.refuse(claim.pk, player_id)


@_answers
def withdraw(claim: Claim, player_id: UUID) -> None:
    claims.withdraw(claim.pk, player_id)


@_answers
def give(claim: Claim, player_id: UUID) -> None:
    if claim.table_id is None:
        raise tables.Gone
    if claim.state == Claim.State.ASKED:
        handovers.give(claim.table_id, player_id, claim.pk)
