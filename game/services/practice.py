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

INHERITED = 8  # bytes of its id that a practice has from the one that it replaces


def start_practice(pov: Pov, begins_at: int | None = None, came_from: str = "") -> Pov:
    """The round again from the same seat and standing: from where it began, or from that place."""
    round = pov.round
    state = round.state.rewound(round.begins_at if begins_at is None else begins_at)
    return _take_up(_practice_of(pov, came_from), state, round.standing_before)


def in_the_way(pov: Pov) -> Match | None:
    """The practice in progress that `start_practice` would discard."""
    return _in_progress(_practice_of(pov))


def successor_of(match_id: UUID, player_id: UUID) -> Pov | None:
    """The player's practice that has taken the place of the one with this id."""
    kin = [UUID(bytes=match_id.bytes[:INHERITED].ljust(16, end)) for end in (b"\x00", b"\xff")]
    own = Match.objects.filter(pk__range=kin, kind=Match.Kind.PRACTICE, players=player_id)
    found = own.values_list("pk", flat=True).first()
    round = queries.current_round(found) if found else None
    return Pov.of_host(round) if round else None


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


def _practice_of(pov: Pov, came_from: str = "") -> Match:
    origin = pov.match
    return Match.for_player(
        pov.player_id,
        pov.seat,
        kind=Match.Kind.PRACTICE,
        level=origin.level,
        target=origin.target,
        house_rules=origin.house_rules,
        seed=origin.seed,
        round_number=pov.round.number,
        practice_of=pov.round if origin.traits.whole_match else origin.practice_of,
        came_from=came_from or origin.came_from,
    )


def _earlier(new: Match) -> QuerySet[Match]:
    own = Match.objects.filter(kind=new.kind, players=new.host.player_id)
    if new.practice_of:
        return own.filter(practice_of=new.practice_of)
    return own.filter(practice_of=None, came_from=new.came_from)


def _in_progress(new: Match) -> Match | None:
    begun = Round.objects.filter(match__in=_earlier(new).exclude(begun_at=None))
    return next((each.match for each in begun if not each.state.board.over), None)


def _take_up(match: Match, state: RoundState, standing: Standing) -> Pov:
    round = deal_round(match, match.round_number, standing)
    round.deal, round.dealer = format_moves(chain.from_iterable(state.deal)), state.board.dealer
    round.begins_at, round.looked = len(state.board.moves), str(match.host.number)
    with transaction.atomic():
        locking.lock_player(match.host.player_id)
        untouched = _earlier(match).filter(begun_at=None, came_from=match.came_from).first()
        waiting = untouched and queries.current_round(untouched.pk)
        if waiting and waiting.state.rewound(waiting.begins_at) == state:
            return Pov(waiting, match.host.number)  # a double tap
        if replaced := _earlier(match).first():
            match.pk = UUID(bytes=replaced.pk.bytes[:INHERITED] + match.pk.bytes[INHERITED:])
            round.match = match.host.match = match
        locking.delete_matches(_earlier(match))
        if match.practice_of and not Round.objects.filter(pk=match.practice_of.pk).exists():
            raise Stale
        turns.store_position(round, state)
    turns.queue_hard_turn(round)
    return Pov.of_host(round)
