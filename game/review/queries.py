"""Reads for the review."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from game.models import Match, Round
from game.models.queries import finished_rounds
from game.review.models import Analysis


def round_of(match: Match, number: int) -> Round | None:
    return match.rounds.filter(number=number).first()


def next_finished_round(round: Round) -> Round | None:
    following = round_of(round.match, round.number + 1)
    return following if following and following.state.board.over else None


def analyses_of(match: Match, number: int | None = None) -> dict[int, Analysis]:
    """Of the whole match or of one round, by the round's id."""
    analyses = (
        match.analyses.all() if number is None else match.analyses.filter(round__number=number)
    )
    return {analysis.pk: analysis for analysis in analyses}


def unanalysed_rounds(match: Match) -> list[Round]:
    """The final rounds that the coach has not been asked about."""
    asked = set(match.analyses.values_list("pk", flat=True))
    return [each for each in finished_rounds(match) if each.is_final and each.pk not in asked]


def recent_results(player_id: UUID, most: int) -> list[tuple[int, str]]:
    """The cost and themes of the newest analysed rounds with unseen cards, oldest first."""
    counted = Match.Kind.where(lambda traits: traits.counts)
    newest = _finished(player_id).filter(match__kind__in=counted).order_by("-pk")
    return list(newest.values_list("cost", "themes")[:most])[::-1]


def export(player_id: UUID) -> list[dict[str, Any]]:
    """All that the coach has said to a player, for Hent mine data."""
    rows = _finished(player_id).order_by("pk")
    return [
        {"match": str(match), "round": number, "cost": cost, "verdicts": findings}
        for match, number, cost, findings in rows.values_list(
            "match", "round__number", "cost", "findings"
        )
    ]


def _finished(player_id: UUID) -> QuerySet[Analysis]:
    return Analysis.objects.filter(match__player_id=player_id, finished_at__isnull=False)
