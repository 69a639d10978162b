"""What the player does at the table. `seen` is the version of the match that was shown."""

from django.utils import timezone

from game.models import Round
from game.rules.moves import Move
from game.rules.seats import PLAYER
from game.services import store, totals, turns
from game.services.dealing import deal_round
from game.services.errors import Refused

MOST_UNDONE_LINES = 30


def make_move(round: Round, move: Move, seen: int) -> None:
    require_players_turn(round, seen)
    begun = {} if round.match.begun_at else {"begun_at": timezone.now()}
    turns.reach(round, round.state.after(move), begun)


def require_players_turn(round: Round, seen: int) -> None:
    store.require_version(round.match, seen)
    _require_playing(round)
    if round.state.board.turn != PLAYER:
        raise Refused("Det er ikke din tur.")


def undo(round: Round, seen: int) -> None:
    """Takes back the player's last move, and the computers' moves after it."""
    store.require_no_player_change(round.match, seen)
    _require_playing(round)
    if round.closed:
        raise Refused("Du har set alles kort, så runden kan ikke fortrydes.")
    place = round.state.board.last_move_of(PLAYER)
    if place is None:
        raise Refused("Der er ikke mere at fortryde i denne runde.")
    lines = round.undone.splitlines()
    if not any(f"{line} ".startswith(f"{round.moves} ") for line in lines):
        lines.append(round.moves)
    round_changes = {
        "undone": "\n".join(lines[-MOST_UNDONE_LINES:]),
        "stand_ins": " ".join(str(kept) for kept in round.stand_in_places if kept < place),
    }
    turns.reach(round, round.state.rewound(place), {"helped": True}, round_changes)


def next_round(round: Round, seen: int) -> Round:
    store.require_no_player_change(round.match, seen)
    _require_playing(round)
    if round.match.is_practice:
        raise Refused("En øverunde har ingen næste runde.")
    if not round.state.board.over:
        raise Refused("Runden er ikke slut endnu.")
    following = deal_round(round.match, round.number + 1, round.standing_after)
    changes = {**totals.with_round(round, round.state.board), "round_number": following.number}
    turns.reach(following, following.state, changes)
    return following


def close_round(round: Round) -> None:
    """Ends Fortryd for a finished round, before its four hands are shown."""
    if not round.state.board.over:
        raise Refused("Runden er ikke slut endnu.")
    if not round.closed:
        # Not the player's change: Næste runde must still work in the tab that shows the summary.
        store.commit(round, {}, {"closed": True}, by_player=False)


def _require_playing(round: Round) -> None:
    if not round.match.playing:
        raise Refused("Kampen er slut.")
