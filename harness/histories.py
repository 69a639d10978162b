"""Long histories, made by copying rows that real play has stored."""

from copy import copy
from typing import TypeVar
from uuid import uuid4

from django.db.models import Model

from game.models import Match, Round, TakenSeat
from game.review.models import Analysis

Row = TypeVar("Row", bound=Model)


def copies_of(match: Match, count: int) -> list[Match]:
    """With the same people and rounds."""
    copies = Match.objects.bulk_create(_copy(match, id=uuid4()) for _ in range(count))
    for model in (TakenSeat, Round):
        rows = list(model.objects.filter(match=match).order_by("pk"))
        model.objects.bulk_create(_copy(row, match=each) for each in copies for row in rows)
    return copies


def reviewed_copies(analysis: Analysis, count: int) -> None:
    """Of a lone player's match, each with this review of the same round."""
    copies_of(analysis.round.match, count)
    own = TakenSeat.objects.filter(player=analysis.seat.player_id, analyses=None)
    rounds = Round.objects.filter(match__taken_seats__in=own, number=analysis.round.number)
    places = rounds.values_list("pk", "match__taken_seats")
    Analysis.objects.bulk_create(_copy(analysis, round_id=r, seat_id=s) for r, s in places)


def _copy(row: Row, **changes: object) -> Row:
    new = copy(row)
    for name, value in {"id": None, **changes}.items():
        setattr(new, name, value)
    return new
