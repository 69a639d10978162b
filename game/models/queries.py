"""Reads of rounds. Each comes with its match loaded."""

from collections.abc import Iterable
from datetime import date
from itertools import groupby
from operator import itemgetter
from typing import Any
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS
from django.db.models import F, Model
from django.db.models.lookups import IsNull

from game.models.match import Match
from game.models.pov import Pov
from game.models.round import Round
from game.models.taken_seat import TOTALS, TakenSeat


def _columns(model: type[Model], *left_out: str) -> list[str]:
    return [each.attname for each in model._meta.concrete_fields if each.name not in left_out]


# Every swap begins with this read, which gives a row for each seat. As plain values, and without
# the totals, it costs the ORM far less than with `select_related`.
_ROUND, _MATCH = _columns(Round), _columns(Match)
_SEAT = _columns(
    TakenSeat,
    *TOTALS,
    *("kind", "by_house_rules", "level", "helped", "attempt_day", "finished_at", "pushed_for"),
)
_CURRENT_ROUNDS = Round.objects.filter(number=F("match__round_number")).values_list(
    *_ROUND,
    *(f"match__{name}" for name in _MATCH),
    *(f"match__taken_seats__{name}" for name in _SEAT),
)


def current_round(match_id: UUID | str, *, version: int | None = None) -> Round | None:
    """The match's newest round. With `version`, only if the match still has it."""
    rows = list(_CURRENT_ROUNDS.filter(match_id=match_id))
    round = _round_in(rows) if rows else None
    return round if round and version in (None, round.match.version) else None


def current_rounds(match_ids: Iterable[UUID]) -> list[Round]:
    """The newest round of each match, in one query. The match last played in comes first."""
    if not (wanted := list(match_ids)):  # the ORM would prepare every column before it saw that
        return []
    rows = _CURRENT_ROUNDS.filter(match__in=wanted).order_by("-match__moved_at", "pk")
    return [_round_in(list(own)) for _, own in groupby(rows, itemgetter(0))]


def _round_in(rows: list[tuple[Any, ...]]) -> Round:
    db = DEFAULT_DB_ALIAS
    round = Round.from_db(db, _ROUND, rows[0][: len(_ROUND)])
    match = round.match = Match.from_db(db, _MATCH, rows[0][len(_ROUND) : -len(_SEAT)])
    by_id = sorted(row[-len(_SEAT) :] for row in rows)
    match.seats = [TakenSeat.from_db(db, _SEAT, values) for values in by_id]
    for seat in match.seats:
        seat.match = match
    return round


def round_of(match: Match, number: int) -> Round | None:
    return match.rounds.filter(number=number).first()


def pov_at_table(player_id: UUID, day: date | None) -> Pov | None:
    """The player's view of their match at a day's address, or with None at the front page.

    That is a match in progress, or else the newest.
    """
    own = TakenSeat.objects.filter(player=player_id).at_table(day).values_list("match", flat=True)
    # Merged players can have several going: a first attempt leads, then the last one played.
    playing = own.filter(finished_at=None)
    playing = playing.order_by(IsNull(F("attempt_day"), True), "-played", "-match__moved_at")
    match_id = playing.first() or own.order_by("-taken_at", "-pk").first()
    round = current_round(match_id) if match_id else None
    return Pov.of_player(round, player_id) if round else None


def finished_rounds(match: Match) -> list[Round]:
    rounds = match.rounds.order_by("number") if match.stored else []
    return [each for each in rounds if each.state.board.over]
