"""Takes from a shared match's seats what its table shows, and tells whether there is news."""

from datetime import datetime, timedelta
from uuid import UUID

from django.utils import timezone

from game.models import Pov, TakenSeat, queries
from game.models.match import WAIT_FOR_A_PERSON
from game.rules.seats import seen_from
from game.services import turns
from game.table.company import PHRASES, Company, Greeting

GREETING_LASTS = timedelta(seconds=10)
HAS_NEWS = "spades.has_news"  # in a request's META, when `nothing_new` has been asked already


def company_of(pov: Pov) -> Company | None:
    match, own, names, now = pov.match, pov.taken, pov.names, timezone.now()
    if own is None:
        return None
    seated = {seen_from(pov.seat, each.number): each for each in match.company if not each.has_left}
    others = {seat: each for seat, each in seated.items() if each is not own}
    current = pov.round.number == match.round_number
    round = pov.round if current else queries.current_round(match.pk)
    turn = round.state.board.turn if round and match.playing else None
    waits_for_another = turn != pov.seat and turn in match.seats_of_present
    stamp = _stamp(match.version, match.moved_at)
    return Company(
        faces=pov.faces,
        present=tuple(seat for seat, each in seated.items() if each.present),
        away=tuple(seat for seat, each in seated.items() if each.away),
        moves_made=len(pov.round.state.board.moves),
        stamp=stamp,
        overdue=bool(stamp % 2) and own.present and waits_for_another,
        own_turn=turn == pov.seat and own.present,
        greetings=tuple(
            _greeting(each, each.said_at, names[seen_from(pov.seat, each.number)])
            for each in match.company
            if each.said_at and now - each.said_at < GREETING_LASTS
        ),
        rematch=tuple(names[seat] for seat, each in others.items() if each.wants_rematch),
        can_rematch=bool(others) and not own.has_left,
    )


def nothing_new(match_id: UUID, stamp: int) -> bool:
    """Whether a shared table that shows this stamp is up to date. It costs one small read."""
    if (pulse := queries.pulse(match_id)) is None:
        return False
    version, moved_at, waiting_since = pulse
    svaer_is_late = waiting_since and timezone.now() - waiting_since > turns.EARLIEST_ALARM
    return stamp == _stamp(version, moved_at) and not svaer_is_late


def _greeting(seat: TakenSeat, said_at: datetime, name: str) -> Greeting:
    key = f"{seat.number}-{said_at.timestamp():.1f}"
    if seat.has_left:  # the seat bears a computer's name by now
        return Greeting(key, seat.name, "har forladt bordet.")
    return Greeting(key, f"{name}:", PHRASES[seat.phrase])


def _stamp(version: int, moved_at: datetime) -> int:
    """Odd once the wait is long, as that is news too."""
    return 2 * version + (timezone.now() - moved_at >= WAIT_FOR_A_PERSON)
