"""Reads for the review. Whatever takes an id from an address also takes the visitor's own."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from game.models import Match, Round
from game.queries import finished_rounds
from game.review.models import Analysis


def own_match(player_id: UUID, match_id: UUID) -> Match | None:
    return Match.objects.filter(pk=match_id, player_id=player_id).first()


def own_round(player_id: UUID, match_id: UUID, number: int) -> Round | None:
    rounds = Round.objects.select_related("match")
    return rounds.filter(match_id=match_id, match__player_id=player_id, number=number).first()


def is_final(round: Round) -> bool:
    """Whether a finished round is beyond the reach of Fortryd."""
    return round.closed or not round.match.playing or round.number < round.match.round_number


def next_finished_round(round: Round) -> Round | None:
    following = round.match.rounds.filter(number=round.number + 1).first()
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
    return [each for each in finished_rounds(match) if is_final(each) and each.pk not in asked]


def recent_results(player_id: UUID, most: int) -> list[tuple[int, str]]:
    """The cost and themes of the newest analysed rounds with unseen cards, oldest first."""
    newest = (
        _finished(player_id)
        .filter(match__kind__in=[Match.Kind.ORDINARY, Match.Kind.DAILY])
        .order_by("-pk")
    )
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
