"""Practice: one round of known cards, from its deal or from a later turn. It counts toward nothing.

A player has one practice of each round or puzzle, so a new one takes the old one's place.
"""

from itertools import chain
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from game.ai.view import Level
from game.models import Match, Pov, Round, queries
from game.rules.moves import format_moves
from game.rules.round import RoundState
from game.rules.scoring import Standing
from game.services import locking, turns
from game.services.dealing import deal_round
from game.services.errors import Stale


def start_practice(pov: Pov, begins_at: int | None = None) -> Pov:
    """The round again from the same seat and standing: from where it began, or from that place."""
    round = pov.round
    state = round.state.rewound(round.begins_at if begins_at is None else begins_at)
    return _take_up(_practice_of(pov), state, round.standing_before)


def in_the_way(pov: Pov) -> Match | None:
    """The practice in progress that `start_practice` would discard."""
    return _in_progress(_practice_of(pov))


def play_on(
    player_id: UUID, came_from: str, state: RoundState, standing: Standing, target: int, number: int
) -> Match:
    """A puzzle's round against Mellem: the practice of it that is in progress, or a new one."""
    match = Match.for_player(
        player_id,
        kind=Match.Kind.PRACTICE,
        level=Level.MEDIUM,
        target=target,
        round_number=number,
        came_from=came_from,
    )
    return _in_progress(match) or _take_up(match, state, standing).match


def _practice_of(pov: Pov) -> Match:
    origin = pov.match
    return Match.for_player(
        pov.player_id,
        pov.seat,
        kind=Match.Kind.PRACTICE,
        level=origin.level,
        target=origin.target,
        seed=origin.seed,
        round_number=pov.round.number,
        practice_of=pov.round if origin.traits.whole_match else origin.practice_of,
        came_from=origin.came_from,
    )


def _earlier(new: Match) -> QuerySet[Match]:
    own = Match.objects.filter(kind=new.kind, players=new.host.player_id)
    return own.filter(practice_of=new.practice_of, came_from=new.came_from)


def _in_progress(new: Match) -> Match | None:
    begun = Round.objects.filter(match__in=_earlier(new).exclude(begun_at=None))
    return next((each.match for each in begun if not each.state.board.over), None)


def _take_up(match: Match, state: RoundState, standing: Standing) -> Pov:
    round = deal_round(match, match.round_number, standing)
    round.deal, round.dealer = format_moves(chain.from_iterable(state.deal)), state.board.dealer
    round.begins_at = len(state.board.moves)
    with transaction.atomic():
        locking.lock_player(match.host.player_id)
        untouched = _earlier(match).filter(begun_at=None).first()
        waiting = untouched and queries.current_round(untouched.pk)
        if waiting and waiting.state.rewound(waiting.begins_at) == state:
            return Pov(waiting, match.host.number)  # a double tap
        locking.delete_matches(_earlier(match))
        if match.practice_of and not Round.objects.filter(pk=match.practice_of.pk).exists():
            raise Stale
        turns.store_position(round, state)
    turns.queue_hard_turn(round)
    return Pov.of_host(round)
