"""Takes from a point of view what its seat may know, and leaves the rest behind."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.ai.reasons.counting import counted_cards
from game.ai.view import Level
from game.common import dates
from game.models import Pov
from game.rules.moves import parse_moves
from game.services import tips
from game.table.frames import Frame
from game.table.info import MatchInfo, RoundInfo, Tip
from game.table.preferences import Preferences
from game.table.table import Table
from game.views.tablemates import tablemates_of


def tables_of(
    pov: Pov, chosen: Preferences, frames: Sequence[Frame] = (), last_note: str = "", **details: Any
) -> list[Table]:
    """A table for each frame, or one of the round as it stands. `details` are for the first."""
    stored, standings = pov.round, (pov.standing_before, pov.standing_after)
    round = RoundInfo(stored.number, *standings, stored.is_final, stored.begins_at)
    match, tip = match_info(pov), _own_tip(pov)
    table = partial(
        Table,
        address=match.address,
        version=pov.match.version,
        target=match.target,
        round=round,
        names=pov.names,
        faces=pov.faces,
        preferences=chosen,
        match=match,
        asked_tip=tip,
        fingerprint=pov.match.fingerprint if match.day and not pov.match.stored else "",
        tablemates=tablemates_of(pov),
    )
    tables = [
        table(frame=frame, **({} if place else details))
        for place, frame in enumerate(frames or [latest_frame(pov)])
    ]
    return [*tables[:-1], replace(tables[-1], note=last_note)] if last_note else tables


def latest_frame(pov: Pov) -> Frame:
    return Frame(
        pov.dealt, pov.board, pov.round.rest_from, shared=pov.match.traits.shared, away=pov.away
    )


def match_info(pov: Pov) -> MatchInfo:
    match = pov.match
    return MatchInfo(
        id=match.pk,
        address=match.get_absolute_url(),
        traits=match.traits,
        level=Level(match.level),
        target=match.target,
        rules=match.rules,
        status=pov.status,
        begun=match.begun_at is not None,
        day=match.day,
        newer_day=today if match.day and match.day < (today := dates.today()) else None,
        late=match.is_late,
        helped=match.helped,
        can_be_checked=match.revealed_seed is not None,
        origin=match.origin,
    )


def _own_tip(pov: Pov) -> Tip | None:
    """The round's tip, if the viewer is in turn. It names a card, so no other seat gets it."""
    round = pov.round
    if not (round.tip_asked_at and pov.in_turn):
        return None
    move = parse_moves(round.tip_move)[0] if round.tip_move else None
    counted = counted_cards(pov.dealt, move) if isinstance(move, int) else ()
    return Tip(move, tips.reason_given(pov), counted)
