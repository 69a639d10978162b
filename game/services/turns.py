"""Carries a round on from a new position to the next turn that has to be waited for.

Let and Mellem answer at once. Svær's turn goes to the background, and Mellem stands in if no
answer comes.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial

from django.core.cache import cache
from django.utils import timezone

from game.ai.players import bids_blind, choose
from game.ai.view import Level
from game.models import Match, Round, queries
from game.rules.moves import BLIND_NIL, Move, format_moves, parse_moves
from game.rules.playout import play_out
from game.rules.round import RoundState
from game.services import background, results
from game.services.errors import Stale
from game.services.store import Change, Values, commit

logger = logging.getLogger(__name__)

# A waiting table asks at least every other second, so the stand-in moves after 4 to 6 s.
PATIENCE = timedelta(seconds=4)
# Workers that missed the last move are probably still away.
PATIENCE_AFTER_STAND_IN = timedelta(seconds=1.5)
OVERDUE = timedelta(seconds=2)
EARLIEST_ALARM = min(OVERDUE, PATIENCE_AFTER_STAND_IN)
# A longer wait means that nobody was at the table, so Svær gets a fresh chance.
UNWATCHED = timedelta(seconds=20)
# Svær thinks in full if its job starts this soon, and less the later it starts.
ON_TIME = timedelta(seconds=0.3)
LEAST_EFFORT = 0.05

ON_SHARED_CHANGE: list[Callable[[Round], None]] = []

NO_TIP = {"tip_asked_at": None, "tip_move": "", "tip_reason": None, "tip_by_stand_in": False}
MOST_STRAY_TIPS = 40  # that are kept from lines of play which Fortryd has left


def advance(round: Round, state: RoundState, change: Change | None = None) -> None:
    """Stores `state` with every reply that is known at once, and queues Svær if it is next."""
    store_position(round, state, change)
    queue_hard_turn(round)


def store_position(round: Round, state: RoundState, change: Change | None = None) -> None:
    """Stores `state` and the replies known at once. Unlike `advance`, safe in a transaction."""
    match, change = round.match, change or Change()
    state = with_immediate_replies(round, state)
    change.match["waiting_since"] = timezone.now() if computer_is_next(round, state) else None
    change.round["moves"] = format_moves(state.board.moves)
    if round.tip_asked_at:
        change.round |= _tip_put_away(round)
    if state.board.over and match.traits.whole_match:
        winner = round.standing_before.after(state.board).winner(match.target, match.rules)
        if winner is not None:
            results.end_match(change, round, state.board, Match.Status.WON.for_seat(winner))
    commit(round, change)


def with_immediate_replies(round: Round, state: RoundState) -> RoundState:
    return play_out(state, partial(_immediate_reply, round))


def queue_hard_turn(round: Round) -> None:
    """Queues Svær's turn, if it is next, and tells friends, as it follows every stored change."""
    match = round.match
    tell_friends(round)
    if match.waiting_since and not background.submit(take_hard_turn, str(match.pk), match.version):
        _stand_in(round)


def tell_friends(round: Round) -> None:
    for tell in ON_SHARED_CHANGE if round.match.traits.shared else ():
        tell(round)


def take_hard_turn(match_id: str, version: int) -> None:
    """The background job that makes Svær's move, unless the match moves on before or meanwhile."""
    round = queries.current_round(match_id, version=version)
    if round is None or round.match.waiting_since is None:
        return
    effort = effort_after(timezone.now() - round.match.waiting_since)
    move = choose(Level.HARD, round.view(round.state), effort=effort)
    _store_hard_move(round, move, stand_in=False)


def effort_after(queued_for: timedelta) -> float:
    return max(LEAST_EFFORT, (ON_TIME / max(queued_for, ON_TIME)) ** 2)


def handle_late_move(round: Round) -> bool:
    """Queues Svær's overdue turn again, or lets Mellem stand in. True: read the round again."""
    match = round.match
    if match.waiting_since is None:
        return False
    waited = timezone.now() - match.waiting_since
    if waited > UNWATCHED:
        same = Match.objects.filter(pk=match.pk, version=match.version)
        match.waiting_since = timezone.now()
        same.update(waiting_since=match.waiting_since)
        queue_hard_turn(round)
    elif waited > (PATIENCE_AFTER_STAND_IN if match.standing_in else PATIENCE):
        _stand_in(round)
    elif waited > OVERDUE and cache.add(f"requeued:{match.pk}:{match.version}", True, 10):
        queue_hard_turn(round)
    else:
        return False
    return True


def _tip_put_away(round: Round) -> Values:
    """The round's changes that clear its tip as the position is left, and file it in `tips`."""
    # Fortryd may lead back to the position, so its tip is kept either way.
    given = [f"{round.moves} {round.tip_move}".strip()] if round.tip_move else []
    lines = [*dict.fromkeys([*round.tips.splitlines(), *given])]
    stray = [line for line in lines if not round.moves.startswith(line.rpartition(" ")[0])]
    kept = (line for line in lines if line not in stray[:-MOST_STRAY_TIPS])
    return {**NO_TIP, "tips": "\n".join(kept)}


def computer_is_next(round: Round, state: RoundState) -> bool:
    return state.board.turn not in (None, *round.match.seats_of_present)


def _immediate_reply(round: Round, state: RoundState) -> Move | None:
    if not computer_is_next(round, state):
        return None if round.rest_from is None else state.legal_moves()[0]
    assert state.board.turn is not None
    if round.may_bid_blind(state.board, state.board.turn) and bids_blind(round.view(state)):
        return BLIND_NIL
    if len(legal := state.legal_moves()) == 1:
        return legal[0]
    if (level := Level(round.match.level)) is not Level.HARD:
        return choose(level, round.view(state))
    # A busy Svær thinks less, so only the record can promise the same reply after Fortryd.
    made = state.board.moves
    for line in map(parse_moves, round.undone.splitlines()):
        if len(line) > len(made) and line[: len(made)] == made:
            return line[len(made)]
    return None


def _stand_in(round: Round) -> None:
    move = choose(Level.MEDIUM, round.view(round.state))
    _store_hard_move(round, move, stand_in=True)


def _store_hard_move(round: Round, move: Move, *, stand_in: bool) -> None:
    match, now = round.match, timezone.now()
    waited = max(now - (match.waiting_since or now), timedelta())
    counts = {
        "standing_in": stand_in,
        "stand_in_moves": match.stand_in_moves + stand_in,
        "hard_moves": match.hard_moves + 1,
        "hard_wait_ms": match.hard_wait_ms + waited // timedelta(milliseconds=1),
    }
    place = len(round.state.board.moves)
    places = {"stand_ins": f"{round.stand_ins} {place}".strip()} if stand_in else {}
    with suppress(Stale):  # Fortryd, or another answer, came first
        advance(round, round.state.after(move), Change(counts, places, by_player=False))
        if stand_in:
            logger.warning("Mellem stood in for Svær after %.1f s", waited.total_seconds())
