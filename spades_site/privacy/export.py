"""Hent mine data: all that is stored about a player, less what would give away a hidden card."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict
from itertools import islice
from typing import Any
from uuid import UUID

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import Model, QuerySet
from django.utils import timezone

from game import record
from game.friends import queries as friends
from game.learn import queries as learning
from game.models import Player, Pov, Round, TakenSeat
from game.models.taken_seat import TOTALS
from game.review import queries as reviews
from game.rules.board import Board
from game.rules.moves import parse_moves
from game.services import tips
from game.table.preferences import Preferences
from spades_site.privacy import keys, queries
from stats.strength import queries as strength

ROWS_IN_MEMORY = 100


def as_json(player_id: UUID, preferences: Preferences) -> Iterator[str]:
    """One JSON object, with a line for each match and review, so thousands need little memory."""
    player = Player.objects.filter(pk=player_id).first()
    sections = {
        "exported_at": timezone.now(),
        "player": _columns(player, without={"merged_into"}) if player else None,
        "merged_players": list(
            Player.objects.filter(merged_into=player_id).values("id", "created_at")
        ),
        "keys": list(keys.of(player_id).values("made_at")),
        "transfer_codes": list(queries.codes_of(player_id).values("expires_at", "used")),
        "preferences": asdict(preferences),
        "learning": learning.export(player_id),
        **friends.export(player_id),
    }
    yield "{\n" + ",\n".join(f'"{name}": {_dumps(value)}' for name, value in sections.items())
    own = TakenSeat.objects.filter(player=player_id)
    long_lists = {
        "reviews": reviews.export(player_id),
        "strength": strength.export(player_id),
        "matches": _matches(own.of_kinds(lambda traits: not traits.shared)),
        "shared_matches": _matches(own.shared()),
    }
    for name, entries in long_lists.items():
        yield f',\n"{name}": ['
        for place, entry in enumerate(entries):
            yield f"{',' if place else ''}\n{_dumps(entry)}"
        yield "\n]"
    yield "\n}\n"


def _matches(seats: QuerySet[TakenSeat]) -> Iterator[dict[str, Any]]:
    """Each seat's match as it is exported, read in batches."""
    # With no prefetching, whose rings of references would outlive their batch.
    in_order = seats.select_related("match").order_by("taken_at", "pk").iterator(ROWS_IN_MEMORY)
    while batch := list(islice(in_order, ROWS_IN_MEMORY)):
        rounds = defaultdict(list)
        for round in Round.objects.filter(match__in=[s.match_id for s in batch]).order_by("number"):
            rounds[round.match_id].append(round)
        yield from (_of_match(seat, rounds[seat.match_id]) for seat in batch)


def _of_match(seat: TakenSeat, stored: list[Round]) -> dict[str, Any]:
    """A match's record, with every other column. A leaver gets the rounds that they saw out."""
    match = seat.match
    for round in stored:
        round.match = match
    seen = [each for each in stored if seat.viewable or _saw_out(seat, each)]
    rounds = [] if match.in_the_lobby else [Pov(each, seat.number) for each in seen]
    final = [pov for pov in rounds if pov.round.is_final]
    whole = record.of_rounds(match, [pov.round for pov in final], seat.number)
    for entry, pov in zip(whole["rounds"], final, strict=True):
        lines = {"undone": pov.round.undone.splitlines(), "tips": pov.round.tips.splitlines()}
        entry.update(_notes(pov), **lines)
    own = _columns(seat, without={"id", "match", "player"})
    return {
        **{name: own[name] for name in TOTALS},
        **_columns(match, without={"seed"}),
        "own_seat": own,
        **whole,
        "open_round": None if final == rounds else _as_the_player_sees(rounds[-1]),
    }


def _saw_out(seat: TakenSeat, round: Round) -> bool:
    return seat.sat_in(round.number) and round.state.board.over


def _as_the_player_sees(pov: Pov) -> dict[str, Any]:
    round, state = pov.round, pov.round.state
    return {
        "dealer": round.dealer,
        "hand": [card.code for card in pov.dealt],
        "bids": state.board.bids,
        "played": [card.code for card in state.board.played],
        **_notes(pov),
        # The computers' cards in a line that was taken back are in their hands again.
        "undone_own_moves": [_own_moves(pov, line) for line in round.undone.splitlines()],
        "tipped_own_moves": [_own_moves(pov, line) for line in round.tips.splitlines()],
    }


def _own_moves(pov: Pov, line: str) -> str:
    board = Board.after_moves(pov.round.dealer, parse_moves(line))
    made = zip(board.movers, board.moves, strict=True)
    return " ".join(str(move) for seat, move in made if seat == pov.seat)


def _notes(pov: Pov) -> dict[str, Any]:
    round, before = pov.round, pov.round.standing_before
    tip = {"asked_at": round.tip_asked_at, "move": round.tip_move}
    return {
        "id": round.pk,
        "number": round.number,
        "before": {"scores": before.scores, "bags": before.bags},
        "reviewed": round.closed,
        "begins_at": round.begins_at,
        "rest_from": round.rest_from,
        "by_people": [int(place) for place in round.by_people.split()],
        "looked": str(pov.seat) in round.looked,
        "stand_ins": round.stand_in_places,
        "tip": {**tip, "reason": tips.reason_given(pov)} if round.tip_asked_at else None,
    }


def _columns(row: Model, *, without: set[str]) -> dict[str, Any]:
    kept = (field for field in row._meta.concrete_fields if field.name not in without)
    return {field.name: field.value_from_object(row) for field in kept}


def _dumps(value: object) -> str:
    return json.dumps(value, cls=DjangoJSONEncoder, ensure_ascii=False)
