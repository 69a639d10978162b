"""Noting a player's visits, merging two players, moving one to a new id, and forgetting one."""

import math
from collections.abc import Callable, Iterable, Set
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from operator import attrgetter
from uuid import UUID, uuid4

from django.db import DatabaseError, transaction
from django.db.models import Count, Exists, F, Q, QuerySet, Value
from django.db.models.functions import Coalesce
from django.utils import timezone

from game.models import ForgottenPlayer, Match, Player, TakenSeat, queries
from game.models.status import PLAYED_OUT
from game.models.taken_seat import SeatQuerySet, of_match
from game.services import results, seats, turns
from game.services.locking import lock_matches, lock_player, players_locked, under_all_ids

VISIT_LASTS = timedelta(hours=1)  # so that few pages write
MATCHES_A_DELETION = 100  # few, so that on SQLite nobody's move waits long
# Other apps' parts of a merge. Each is given the leaving and the staying id, with both locked.
ON_MERGE: list[Callable[[UUID, UUID], None]] = []
# Their parts of a deletion, for what a cascade cannot do. Each is given the id, which is locked.
ON_FORGET: list[Callable[[UUID], None]] = []


def note_visit(player_id: UUID) -> UUID | None:
    """Notes a visit, and gives the id that takes over after a merge or a deletion, if any."""
    now = timezone.now()
    own = Player.objects.filter(pk=player_id)
    deleted = ForgottenPlayer.marks_of(player_id).values_list(Value(uuid4()), Value(now))
    found = own.values_list("merged_into", Coalesce("seen_at", "created_at")).union(deleted)
    successor: UUID | None = next((each for each, _ in found if each), None)
    if successor or any(now - seen_at > VISIT_LASTS for _, seen_at in found):
        # A page opens even if nothing can be stored.
        with suppress(DatabaseError), transaction.atomic():
            Player.objects.filter(pk=successor or player_id).update(seen_at=now)
    # A request that was under way during the merge may have begun a match under the old id.
    if successor and TakenSeat.objects.filter(player=player_id).exists():
        with players_locked(player_id) as (leading,):
            _move_seats(player_id, leading)
    return successor


def merge(leaving_id: UUID, staying_id: UUID) -> UUID:
    """Gives one player the matches of both, and returns that player's id. Safe to repeat."""
    with players_locked(leaving_id, staying_id) as (leaving_id, staying_id):
        lock_player(leaving_id)
        lock_player(staying_id)
        if leaving_id != staying_id:
            for move in (_move_seats, *ON_MERGE):
                move(leaving_id, staying_id)
            under_all_ids(leaving_id).update(merged_into=staying_id)
    return staying_id


def shut_others_out(player_id: UUID, new_id: UUID) -> UUID:
    """Moves the player to a new id, and gives it. A cookie with an earlier one is a new player."""
    with players_locked(player_id) as (player_id,):
        lock_player(player_id)
        kept = Player.objects.values("created_at", "key_offered").get(pk=player_id)
        new, _ = Player.objects.get_or_create({**kept, "seen_at": timezone.now()}, pk=new_id)
        earlier = Player.objects.filter(merged_into=merge(player_id, new_id))
        left = [*new.former_ids.split(), *(each.hex for each in _ids_of(earlier))]
        Player.objects.filter(pk=new_id).update(former_ids=" ".join(left))
        gone = [ForgottenPlayer.of(each.pk, shut_out=True) for each in earlier]
        ForgottenPlayer.objects.bulk_create(gone, ignore_conflicts=True)
        earlier.delete()
    return new_id


def is_time_to_offer_a_key(player_id: UUID) -> bool:
    """Whether to offer the player a key. It notes the offer, so it is true only once."""
    # One who has played a match to its end has something to lose.
    ended = TakenSeat.objects.filter(player=player_id, status__in=PLAYED_OUT)
    due = Player.objects.filter(Exists(ended), pk=player_id, key_offered=False)
    with suppress(DatabaseError):  # a page opens even if nothing can be stored
        return due.exists() and bool(due.update(key_offered=True))
    return False


def forget(player_id: UUID, *, if_among: QuerySet[Player] | None = None) -> bool:
    """Deletes the player, and by cascade all that is stored about them. False: there was none."""
    while True:
        with players_locked(player_id) as (player_id,):
            selves = under_all_ids(player_id)
            own = TakenSeat.objects.filter(player__in=list(selves))
            # Practice rounds first, or the cascade would reach them without their locks.
            matches = _matches_of(own).order_by(F("practice_of").asc(nulls_last=True))
            batch = lock_matches(matches[:MATCHES_A_DELETION])
            if if_among is not None and not if_among.filter(pk=player_id).exists():
                return False
            _vacate(own.filter(match__in=batch), batch)
            if len(batch) < MATCHES_A_DELETION:
                for step_out in ON_FORGET:
                    step_out(player_id)
                gone = [ForgottenPlayer.of(each) for each in _ids_of(selves)]
                ForgottenPlayer.objects.bulk_create(gone, ignore_conflicts=True)
                selves.delete()
                return bool(gone)


def marked_by(digests: Set[str]) -> list[UUID]:
    """The stored players that these marks say are deleted. Only a restore leaves any."""
    stored = Player.objects.values_list("pk", flat=True).iterator() if digests else []
    return [each for each in stored if not digests.isdisjoint(ForgottenPlayer.digests(each))]


def _ids_of(selves: QuerySet[Player]) -> list[UUID]:
    rows = selves.values_list("pk", "former_ids")
    return [each for pk, former in rows for each in (pk, *map(UUID, former.split()))]


def _vacate(going: QuerySet[TakenSeat], locked: list[UUID]) -> None:
    """Deletes these seats, and each match that has no people left. Elsewhere computers play on."""
    going.delete()
    matches = Match.objects.filter(pk__in=locked)
    matches.filter(taken_seats=None).delete()
    matches.update(version=F("version") + 1)
    for match_id in matches.filter(finished_at=None).values_list("pk", flat=True):
        if round := queries.current_round(match_id):
            seats.carry_on(round)
            transaction.on_commit(partial(turns.queue_hard_turn, round))


def _move_seats(leaving_id: UUID, staying_id: UUID) -> None:
    both = TakenSeat.objects.filter(player__in=(leaving_id, staying_id))
    # Or one could be played out between being judged and being set aside.
    lock_matches(_matches_of(both).filter(finished_at=None))
    _keep_one_attempt_a_day(both)
    _keep_one_seat_a_match(both.filter(Q(left_in=None) | Q(played=True)))
    both.filter(player=leaving_id).update(player_id=staying_id)
    left = both.filter(left_in__isnull=False).values("match")
    for seat in both.filter(finished_at=None, match__in=left):
        if (round := queries.current_round(seat.match_id)) and round.match.begun_at:
            with seats.changing(round):
                seats.hide_a_second_hand(round, seat)
            transaction.on_commit(partial(turns.queue_hard_turn, round))


def _keep_one_attempt_a_day(both: SeatQuerySet) -> None:
    attempts = sorted(both.first_attempts().select_related("match"), key=_claim_to_count)
    if spare := _all_but_the_first(attempts, "attempt_day"):
        replays = both.filter(pk__in=[seat.pk for seat in spare])
        _matches_of(replays).update(kind=(kind := spare[0].match.traits.again))
        replays.update(kind=kind, attempt_day=None)


def _claim_to_count(attempt: TakenSeat) -> tuple[float, bool, datetime]:
    """Sorts first the attempt that counts: played out, else the furthest, then the earliest."""
    match = attempt.match
    reach = math.inf if attempt.played_out else match.round_number
    return -reach, match.begun_at is None, match.begun_at or match.created_at


def _keep_one_seat_a_match(both: QuerySet[TakenSeat]) -> None:
    """Leaves two merged players one seat in each match: of those still held, the first taken."""
    # The other is not `played`, as a match counts once.
    twice = both.values("match").annotate(seats=Count("pk")).filter(seats__gt=1).values("match")
    twins = both.filter(match__in=twice).order_by(F("left_in").asc(nulls_first=True), "pk")
    spare = both.filter(pk__in=[seat.pk for seat in _all_but_the_first(twins, "match_id")])
    for seat in spare.filter(finished_at=None):  # a player sits at few tables
        if round := queries.current_round(seat.match_id):
            with seats.changing(round):
                if round.match.begun_at:
                    seats.update(seat, **results.of_leaver(seat, round))
                else:
                    seat.delete()
            transaction.on_commit(partial(turns.queue_hard_turn, round))
    left_in = Coalesce("left_in", of_match("round_number") + 1)
    spare.update(played=False, said_at=None, left_in=left_in)


def _all_but_the_first(in_order: Iterable[TakenSeat], with_equal: str) -> list[TakenSeat]:
    firsts: dict[object, TakenSeat] = {}
    key = attrgetter(with_equal)
    return [seat for seat in in_order if firsts.setdefault(key(seat), seat) is not seat]


def _matches_of(taken: QuerySet[TakenSeat]) -> QuerySet[Match]:
    return Match.objects.filter(pk__in=taken.values("match"))
