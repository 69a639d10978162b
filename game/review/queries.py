"""Reads for the review."""

from collections.abc import Iterator
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from game.ai.view import Level
from game.models import Pov, Round
from game.models.queries import finished_rounds, round_of
from game.review.coach.verdicts import Verdict
from game.review.models import Analysis


def next_finished_round(round: Round) -> Round | None:
    following = round_of(round.match, round.number + 1)
    return following if following and following.state.board.over else None


def computer_at(pov: Pov, place: int) -> Level | None:
    """The level that made another seat's move. None: it is the viewer's, or a person made it."""
    round = pov.round
    by_a_person = pov.match.traits.shared and place in round.chosen_places
    if by_a_person or round.state.board.movers[place] == pov.seat:
        return None
    return Level.MEDIUM if place in round.stand_in_places else Level(pov.match.level)


def analyses_of(pov: Pov, number: int | None = None) -> dict[int, Analysis]:
    """The seat's analyses, of the whole match or of one round, by the round's id."""
    own = pov.taken.analyses
    analyses = own.all() if number is None else own.filter(round__number=number)
    return {analysis.round_id: analysis for analysis in analyses}


def unanalysed_rounds(pov: Pov) -> list[Round]:
    """The final rounds that the coach has not been asked about."""
    asked = set(pov.taken.analyses.values_list("round", flat=True))
    return [each for each in finished_rounds(pov.match) if each.is_final and each.pk not in asked]


def export(player_id: UUID) -> Iterator[dict[str, Any]]:
    """All that the coach has said to a player, for Hent mine data. It holds no nickname."""
    own = _finished().filter(seat__player=player_id).order_by("round_id")
    rows = own.values_list("round__match", "round__number", "cost", "findings")
    for match, number, cost, findings in rows.iterator(100):
        verdicts = [each | {"reason": Verdict.from_json(each).said()} for each in findings]
        yield {"match": str(match), "round": number, "cost": cost, "verdicts": verdicts}


def _finished() -> QuerySet[Analysis]:
    return Analysis.objects.filter(finished_at__isnull=False)
