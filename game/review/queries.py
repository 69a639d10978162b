"""Reads for the review."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from game.ai.view import Level
from game.models import Match, Pov, Round
from game.models.queries import finished_rounds, round_of
from game.review.models import Analysis, AnyAnalysis, SeatAnalysis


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


def analyses_of(pov: Pov, number: int | None = None) -> dict[int, AnyAnalysis]:
    """The seat's, of the whole match or of one round, by the round's id."""
    own = (pov.taken or pov.match).analyses
    analyses = own.all() if number is None else own.filter(round__number=number)
    return {analysis.round_id: analysis for analysis in analyses}


def unanalysed_rounds(pov: Pov) -> list[Round]:
    """The final rounds that the coach has not been asked about."""
    asked = set((pov.taken or pov.match).analyses.values_list("round", flat=True))
    return [each for each in finished_rounds(pov.match) if each.is_final and each.pk not in asked]


def recent_results(player_id: UUID, most: int) -> list[tuple[int, str]]:
    """The cost and themes of the newest analysed rounds with unseen cards, oldest first."""
    counted = Match.Kind.where(lambda traits: traits.counts)
    newest = _finished(player_id).filter(match__kind__in=counted).order_by("-pk")
    return list(newest.values_list("cost", "themes")[:most])[::-1]


def export(player_id: UUID) -> list[dict[str, Any]]:
    """All that the coach has said to a player, for Hent mine data."""
    shared = SeatAnalysis.objects.filter(seat__player_id=player_id, finished_at__isnull=False)
    columns = "round__match", "round__number", "cost", "findings"
    return [
        {"match": str(match), "round": number, "cost": cost, "verdicts": findings}
        for rows in (_finished(player_id), shared)
        for match, number, cost, findings in rows.order_by("pk").values_list(*columns)
    ]


def _finished(player_id: UUID) -> QuerySet[Analysis]:
    return Analysis.objects.filter(match__player_id=player_id, finished_at__isnull=False)
