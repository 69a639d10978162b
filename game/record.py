"""The match record: a finished match as JSON, for the player to keep or check."""

from collections.abc import Iterable
from typing import Any

from game.models import Match, Round, queries
from game.rules.seats import SEATS

FORMAT = 1


def of_match(match: Match, seat: int | None = None) -> dict[str, Any]:
    return of_rounds(match, queries.finished_rounds(match), seat)


def of_rounds(match: Match, finished: Iterable[Round], seat: int | None = None) -> dict[str, Any]:
    """The match's record with these rounds. `seat`: whose record it is, if not the host's."""
    seat = match.host.number if seat is None else seat
    return {
        "format": FORMAT,
        "level": match.level,
        "target": match.target,
        **({"rules": match.rules.to_json()} if match.house_rules else {}),
        "seat": seat,
        "status": Match.Status(match.status).for_seat(seat),
        "day": match.day.isoformat() if match.day else None,
        "fingerprint": match.fingerprint,
        "seed": match.revealed_seed,
        "rounds": [_of_round(round) for round in finished],
    }


def _of_round(round: Round) -> dict[str, Any]:
    state, standing = round.state, round.standing_after
    blind = [seat in state.board.blind for seat in SEATS]
    return {
        "dealer": round.dealer,
        "hands": [[card.code for card in hand] for hand in state.deal],
        "bids": list(state.board.bids),
        **({"blind": blind} if state.board.rules.blind_nil else {}),
        "played": [card.code for card in state.board.played],
        "tricks": list(state.board.won),
        "scores": list(standing.scores),
        "bags": list(standing.bags),
    }
