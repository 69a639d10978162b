"""Reads of rounds. Each comes with its match loaded."""

from datetime import date, datetime
from functools import cache
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS
from django.db.models import Case, F, When
from django.db.models.lookups import IsNull

from game.common.compiled_read import CompiledRead
from game.models.match import Match, is_first_attempt
from game.models.round import Round

ROUND_FIELDS = [field.attname for field in Round._meta.concrete_fields]
MATCH_FIELDS = [field.attname for field in Match._meta.concrete_fields]
SHARED_KINDS = Match.Kind.where(lambda traits: traits.shared)


def current_round(match_id: UUID | str, *, version: int | None = None) -> Round | None:
    """The match's newest round. With `version`, only if the match still has it."""
    row = _current_round().first(UUID(str(match_id)).hex)
    if row is None:
        return None
    round = Round.from_db(DEFAULT_DB_ALIAS, ROUND_FIELDS, row[: len(ROUND_FIELDS)])
    match = round.match = Match.from_db(DEFAULT_DB_ALIAS, MATCH_FIELDS, row[len(ROUND_FIELDS) :])
    return round if version in (None, match.version) else None


@cache
def _current_round() -> CompiledRead:
    """Every swap begins with this read."""
    rounds = Round.objects.filter(match_id=UUID(int=0), number=F("match__round_number"))
    match_fields = (f"match__{name}" for name in MATCH_FIELDS)
    return CompiledRead(rounds.values_list(*ROUND_FIELDS, *match_fields))


def pulse(match_id: UUID) -> tuple[int, datetime, datetime | None] | None:
    """A shared match's `version`, `moved_at` and `waiting_since`, which its tables keep asking."""
    row = _pulse().first(match_id.hex)
    return (row[1], row[2], row[3]) if row and row[0] in SHARED_KINDS else None


@cache
def _pulse() -> CompiledRead:
    match = Match.objects.filter(pk=UUID(int=0))
    return CompiledRead(match.values_list("kind", "version", "moved_at", "waiting_since"))


def round_of(match: Match, number: int) -> Round | None:
    return match.rounds.filter(number=number).first()


def round_at_table(player_id: UUID, day: date | None) -> Round | None:
    """At a day's address or the front page: of a match in progress, or else of the newest."""
    newest_first = Match.objects.filter(player_id=player_id).at_table(day).order_by("-created_at")
    ids = newest_first.values_list("id", flat=True)
    # Merged players can have several going: a first attempt leads, then the last one played.
    playing = ids.filter(status=Match.Status.PLAYING)
    first_attempt_leads = Case(When(is_first_attempt(), then=0), default=1)
    playing = playing.order_by(first_attempt_leads, IsNull(F("begun_at"), True), "-moved_at")
    match_id = playing.first() or ids.first()
    return current_round(match_id) if match_id else None


def finished_rounds(match: Match) -> list[Round]:
    rounds = match.rounds.order_by("number") if match.stored else []
    return [each for each in rounds if each.state.board.over]
