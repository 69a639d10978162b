"""What a person does at the table. `seen_version` is the version that their table showed."""

from django.utils import timezone

from game.models import Match, Pov, Round
from game.rules.board import NO_BLIND_NIL
from game.rules.moves import BLIND_NIL, Move
from game.rules.settled import is_settled
from game.services import results, store, turns
from game.services.dealing import deal_round
from game.services.errors import Refused
from game.services.store import Change

MOST_UNDONE_LINES = 30


def make_move(pov: Pov, move: Move, seen_version: int) -> None:
    require_turn(pov, seen_version)
    round, match, own, change = pov.round, pov.match, pov.taken, Change()
    if pov.is_blind != (move == BLIND_NIL):
        raise Refused("Vælg først Se kortene eller Blindt nul." if pov.is_blind else NO_BLIND_NIL)
    if move == BLIND_NIL:
        change.round |= _looking(pov)
    if not match.begun_at:
        change.match = {"begun_at": timezone.now(), "late": match.is_late}
    if match.traits.shared:
        change.round["by_people"] = f"{round.by_people} {len(round.state.board.moves)}".strip()
    if not own.played or own.round_number < round.number:
        change.seats[own.number] = {"played": True, "round_number": round.number}
    turns.advance(round, round.state.after(move), change)


def look(pov: Pov, seen_version: int) -> None:
    """Se kortene, which gives up the blind nil for good."""
    if pov.is_blind:  # or it is a double tap
        require_turn(pov, seen_version)
        store.commit(pov.round, Change(round=_looking(pov)))


def _looking(pov: Pov) -> store.Values:
    return {"looked": f"{pov.round.looked}{pov.seat}"}


def play_the_rest(pov: Pov, seen_version: int) -> None:
    """Spil resten: from here on, the seat's cards are played for it."""
    require_turn(pov, seen_version)
    round, state = pov.round, pov.round.state
    if pov.match.traits.shared or not is_settled(state.board, state.hand(pov.seat)):
        raise Refused("Du kan ikke springe over her. Vælg selv dit træk.")
    round.rest_from = len(state.board.moves)
    turns.advance(round, state, Change(round={"rest_from": round.rest_from}))


def require_turn(pov: Pov, seen_version: int) -> None:
    if pov.match.traits.shared:  # a greeting, or another's return, leaves the turn as it was
        store.require_no_player_change(pov.match, seen_version)
    else:
        store.require_version(pov.match, seen_version)
    _require_playing(pov.match)
    if pov.away:
        raise Refused("Computeren spiller for dig, til du tager pladsen igen.")
    if not pov.in_turn:
        raise Refused("Det er ikke din tur.")


def undo(pov: Pov, seen_version: int) -> None:
    """Takes back the seat's last move, or all of Spil resten, and the computers' moves after."""
    round, place = pov.round, require_undo(pov, seen_version)
    lines = round.undone.splitlines()
    if not any(f"{line} ".startswith(f"{round.moves} ") for line in lines):
        lines.append(round.moves)
    round.rest_from = None
    round_changes = {
        "rest_from": None,
        "undone": "\n".join(lines[-MOST_UNDONE_LINES:]),
        "stand_ins": " ".join(str(kept) for kept in round.stand_in_places if kept < place),
    }
    turns.advance(round, round.state.rewound(place), Change({"helped": True}, round_changes))


def require_undo(pov: Pov, seen_version: int) -> int:
    """Checks that Fortryd is allowed, and gives the place among the moves that it leads back to."""
    round = pov.round
    store.require_no_player_change(pov.match, seen_version)
    _require_playing(pov.match)
    if not pov.match.traits.undo:
        raise Refused("Du kan ikke fortryde i denne kamp.")
    if round.is_final:
        raise Refused("Du har set alles kort, så runden kan ikke fortrydes.")
    place = round.rest_from or round.state.board.last_move_of(pov.seat)
    if place is None or place < round.begins_at:
        raise Refused("Der er ikke mere at fortryde i denne runde.")
    return place


def next_round(pov: Pov, seen_version: int) -> Pov:
    round, match = pov.round, pov.match
    store.require_no_player_change(match, seen_version)
    _require_playing(match)
    if not match.traits.whole_match:
        raise Refused("En øverunde har ingen næste runde.")
    if not round.state.board.over:
        raise Refused("Runden er ikke slut endnu.")
    following = deal_round(match, round.number + 1, round.standing_after)
    change = Change({"round_number": following.number})
    change.seats[pov.seat]["round_number"] = following.number
    results.count_round(change, round, round.state.board)
    turns.advance(following, following.state, change)
    return pov.at(following)


def close_round(round: Round) -> None:
    """Ends Fortryd for a finished round, before its four hands are shown."""
    if not round.state.board.over:
        raise Refused("Runden er ikke slut endnu.")
    if not round.is_final:
        # Not the player's change: Næste runde must still work in the tab that shows the summary.
        store.commit(round, Change(round={"closed": True}, by_player=False))


def _require_playing(match: Match) -> None:
    if not match.playing:
        raise Refused("Kampen er slut.")
