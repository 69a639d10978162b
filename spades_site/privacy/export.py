"""Hent mine data: all that is stored about a player, less what would give away a hidden card."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any
from uuid import UUID

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import Model, Prefetch
from django.utils import timezone

from game.fairness import record
from game.friends import queries as friends
from game.learn import queries as learning
from game.models import Match, Player, Pov, Round, TakenSeat
from game.review import queries as reviews
from game.rules.board import Board
from game.rules.moves import parse_moves
from game.table.preferences import Preferences
from spades_site.privacy import queries

MATCHES_IN_MEMORY = 100


def as_json(player_id: UUID, preferences: Preferences) -> Iterator[str]:
    """One JSON object, a match to a line, so thousands of matches need little memory."""
    player = Player.objects.filter(pk=player_id).first()
    sections = {
        "exported_at": timezone.now(),
        "player": _columns(player, without={"merged_into"}) if player else None,
        "merged_players": list(
            Player.objects.filter(merged_into=player_id).values("id", "created_at")
        ),
        "departed_browsers": queries.departures_of(player_id).count(),
        "transfer_codes": list(queries.codes_of(player_id).values("expires_at", "used")),
        "preferences": asdict(preferences),
        "reviews": reviews.export(player_id),
        "learning": learning.export(player_id),
        "circles": friends.export(player_id),
    }
    yield "{\n" + "".join(f'"{name}": {_dumps(value)},\n' for name, value in sections.items())
    yield '"matches": ['
    matches = (
        Match.objects.filter(player_id=player_id)
        .order_by("created_at")
        .prefetch_related(Prefetch("rounds", Round.objects.order_by("number")))
    )
    for place, match in enumerate(matches.iterator(MATCHES_IN_MEMORY)):
        yield f"{',' if place else ''}\n{_dumps(_of_match(match))}"
    yield '\n],\n"shared_matches": ['
    seats = TakenSeat.objects.filter(player_id=player_id).select_related("match").order_by("pk")
    for place, seat in enumerate(seats.iterator(MATCHES_IN_MEMORY)):
        yield f"{',' if place else ''}\n{_dumps(_of_shared_match(seat))}"
    yield "\n]\n}\n"


def _of_match(match: Match) -> dict[str, Any]:
    """The match's record, with every other column added."""
    rounds = list(match.rounds.all())
    final = [round for round in rounds if round.is_final]
    whole = record.of_rounds(match, final)
    for entry, round in zip(whole["rounds"], final, strict=True):
        entry.update(_notes(round), undone=round.undone.splitlines(), tips=round.tips.splitlines())
    return {
        **_columns(match, without={"seed", "player"}),
        **whole,
        "open_round": None if final == rounds else _as_the_player_sees(Pov.of_owner(rounds[-1])),
    }


def _of_shared_match(seat: TakenSeat) -> dict[str, Any]:
    """The record and the player's own seat. One who has left gets the rounds that they saw out."""
    match = seat.match
    begun = match.rounds.order_by("number") if match.begun_at else []
    rounds = [round for round in begun if seat.sat_in(round.number) or not match.playing]
    final = [round for round in rounds if round.is_final]
    whole = record.of_rounds(match, final, seat.number)
    for entry, round in zip(whole["rounds"], final, strict=True):
        entry.update(_notes(round))
    return {
        **{name: getattr(match, name) for name in ("id", "created_at", "begun_at", "finished_at")},
        "own_seat": _columns(seat, without={"id", "match", "player"}),
        **whole,
        "open_round": None
        if final == rounds
        else _as_the_player_sees(Pov(rounds[-1], seat.number)),
    }


def _as_the_player_sees(pov: Pov) -> dict[str, Any]:
    round, state = pov.round, pov.round.state
    return {
        "dealer": round.dealer,
        "hand": [card.code for card in pov.dealt],
        "bids": state.board.bids,
        "played": [card.code for card in state.board.played],
        **_notes(round),
        # The computers' cards in a line that was taken back are in their hands again.
        "undone_own_moves": [_own_moves(pov, line) for line in round.undone.splitlines()],
        "tipped_own_moves": [_own_moves(pov, line) for line in round.tips.splitlines()],
    }


def _own_moves(pov: Pov, line: str) -> str:
    board = Board.after_moves(pov.round.dealer, parse_moves(line))
    made = zip(board.movers, board.moves, strict=True)
    return " ".join(str(move) for seat, move in made if seat == pov.seat)


def _notes(round: Round) -> dict[str, Any]:
    tip = {"asked_at": round.tip_asked_at, "move": round.tip_move, "reason": round.tip_reason}
    return {
        "id": round.pk,
        "number": round.number,
        "before": asdict(round.standing_before),
        "reviewed": round.closed,
        "begins_at": round.begins_at,
        "rest_from": round.rest_from,
        "by_people": [int(place) for place in round.by_people.split()],
        "stand_ins": round.stand_in_places,
        "tip": tip if round.tip_asked_at else None,
    }


def _columns(row: Model, *, without: set[str]) -> dict[str, Any]:
    kept = (field for field in row._meta.concrete_fields if field.name not in without)
    return {field.name: field.value_from_object(row) for field in kept}


def _dumps(value: object) -> str:
    return json.dumps(value, cls=DjangoJSONEncoder, ensure_ascii=False)
