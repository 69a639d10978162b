"""Reads of a player's own matches. Each answers with a round that has its match loaded."""

from datetime import date
from uuid import UUID

from django.db.models import F, QuerySet
from django.db.models.lookups import IsNull

from game.models import Match, Round


def _current_rounds() -> QuerySet[Round]:
    return Round.objects.select_related("match").filter(number=F("match__round_number"))


def current_round(match_id: UUID | str, **conditions: object) -> Round | None:
    """The match's newest round. Pass `match__player_id` wherever a visitor chose the id."""
    return next(iter(_current_rounds().filter(match_id=match_id, **conditions)), None)


def matches_at_table(player_id: UUID, day: date | None) -> QuerySet[Match]:
    """The matches that share an address: the ordinary ones, or one day's attempts."""
    return Match.objects.filter(player_id=player_id, day=day).exclude(kind=Match.Kind.PRACTICE)


def round_at_table(player_id: UUID, day: date | None) -> Round | None:
    """The round to show at that address: of a match in progress, or else of the newest."""
    newest_first = matches_at_table(player_id, day).order_by("-created_at")
    ids = newest_first.values_list("id", flat=True)
    # Merged players can have several going: a first attempt leads, then the last one played.
    playing = ids.filter(status=Match.Status.PLAYING)
    playing = playing.order_by("kind", IsNull(F("begun_at"), True), "-moved_at")
    match_id = playing.first() or ids.first()
    return current_round(match_id) if match_id else None


def finished_rounds(match: Match) -> list[Round]:
    rounds = match.rounds.order_by("number") if match.stored else []
    return [each for each in rounds if each.state.board.over]
