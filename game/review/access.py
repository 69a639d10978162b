"""Who may review what. A view that is refused answers with a plain Danish page."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from game.models import Match, Pov, queries
from game.services import practice
from game.views import visitor
from game.views.access import REPLACED, find_pov

Page = Callable[..., HttpResponse]


class CannotReview(Exception):
    def __init__(self, status: int, heading: str, message: str, match: Match | None = None) -> None:
        super().__init__(heading)
        self.status = status
        self.context = {"heading": heading, "message": message}
        if match:
            text = "Til kampen" if match.traits.whole_match else "Til øverunden"
            self.context |= {"link_url": match.get_absolute_url(), "link_text": text}


def explains_refusals(page: Page) -> Page:
    @wraps(page)
    def answer(request: HttpRequest, **address: Any) -> HttpResponse:
        try:
            return page(request, **address)
        except CannotReview as refusal:
            return render(request, "refusal.html", refusal.context, status=refusal.status)

    return answer


def own_match(request: HttpRequest, match_id: UUID) -> Pov:
    """The visitor's view of their match. Somebody else's is refused as if it did not exist."""
    pov = find_pov(request, match_id) or _looking_back(request, match_id)
    if pov is None and (successor := practice.successor_of(match_id, visitor.player_id(request))):
        raise CannotReview(404, *REPLACED, successor.match)
    if pov is None or not pov.match.stored:
        raise CannotReview(
            404,
            "Kampen kan ikke gennemgås",
            "Du kan kun gennemgå dine egne kampe, og denne er slettet eller hører til i en anden "
            "browser. Under Mine data kan du hente dine kampe fra en anden browser hertil.",
        )
    return pov


def _looking_back(request: HttpRequest, match_id: UUID) -> Pov | None:
    """The view of one who has left a match that goes on. The review shows only finished rounds."""
    round = queries.current_round(match_id)
    own = round.match.seat_of(visitor.player_id(request)) if round else None
    return Pov(round, own.number, own.pk) if round and own and round.match.begun_at else None


def finished_round(request: HttpRequest, match_id: UUID, number: int) -> Pov:
    current = own_match(request, match_id)
    match = current.match
    round = queries.round_of(match, number)
    if round is None:
        raise CannotReview(
            404, "Runden findes ikke", "Kampen har ingen runde med det nummer.", match
        )
    if not round.state.board.over:
        raise unfinished(match)
    return current.at(round)


def unfinished(match: Match) -> CannotReview:
    if match.playing:
        heading, message = "Runden er ikke slut", "Spil runden færdig, så kan du gennemgå den."
    else:
        heading = "Runden blev ikke spillet færdig"
        message = "Kampen blev opgivet midt i runden, og kun hele runder kan gennemgås."
    return CannotReview(409, heading, message, match)
