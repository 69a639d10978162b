"""Reads of a player's own matches. Each answers with a round that has its match loaded."""

from datetime import date
from functools import cache
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS
from django.db.models import F, QuerySet
from django.db.models.lookups import IsNull

from game.compiled_read import CompiledRead
from game.models import Match, Round

ROUND_FIELDS = [field.attname for field in Round._meta.concrete_fields]
MATCH_FIELDS = [field.attname for field in Match._meta.concrete_fields]


def current_round(
    match_id: UUID | str, *, player_id: UUID | None = None, version: int | None = None
) -> Round | None:
    """The match's newest round. Pass `player_id` wherever a visitor chose the id."""
    row = _current_round().first(UUID(str(match_id)).hex)
    if row is None:
        return None
    round = Round.from_db(DEFAULT_DB_ALIAS, ROUND_FIELDS, row[: len(ROUND_FIELDS)])
    match = round.match = Match.from_db(DEFAULT_DB_ALIAS, MATCH_FIELDS, row[len(ROUND_FIELDS) :])
    wanted = player_id in (None, match.player_id) and version in (None, match.version)
    return round if wanted else None


@cache
def _current_round() -> CompiledRead:
    """Every swap begins with this read."""
    rounds = Round.objects.filter(match_id=UUID(int=0), number=F("match__round_number"))
    match_fields = (f"match__{name}" for name in MATCH_FIELDS)
    return CompiledRead(rounds.values_list(*ROUND_FIELDS, *match_fields))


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
