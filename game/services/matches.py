"""Beginning, changing and giving up whole matches."""

from django.db import transaction
from django.utils import timezone

from game import days, queries
from game.ai.view import Level
from game.models import Match, Round
from game.rules.scoring import Standing
from game.services import store, totals, turns
from game.services.dealing import deal_round
from game.services.errors import Refused


def would_give_up(match: Match) -> bool:
    """Whether a new match in this one's place costs the player something."""
    return match.playing and match.begun_at is not None and not match.is_practice


def start_again(round: Round, level: Level, target: int, seen: int) -> Round:
    """Ny kamp: new cards at the ordinary table, the same cards at a day's or in practice."""
    old = round.match
    store.require_no_player_change(old, seen)
    if old.practice_of:
        return start_practice(old.practice_of)
    if old.day and not old.begun_at:
        raise Refused("Dagens kamp er allerede givet. Alle får de samme kort.")
    with transaction.atomic():
        _leave(round)
        # Another tab, or a second device whose matches were brought here, may have one going.
        unfinished = queries.round_at_table(old.player_id, old.day)
        if unfinished and unfinished.match.playing:
            return unfinished
        first = deal_round(_successor(old, level, target), 1, Standing())
        store.insert(first)
    turns.reach(first, first.state)
    return first


def change_terms(round: Round, level: Level, target: int) -> bool:
    """Applies a level and a target at once, if the match allows it. The cards stay."""
    match = round.match
    if match.kind != Match.Kind.ORDINARY or match.begun_at or not match.playing:
        return False
    if (match.level, match.target) != (level, target):
        match.level, match.target = level, target  # the computers bid again on the new terms
        turns.reach(round, round.state.rewound(0), {"level": level, "target": target})
    return True


def start_practice(source: Round) -> Round:
    """A finished round's cards again, from the same standing. It counts toward nothing."""
    origin = source.match
    if origin.practice_of:
        return start_practice(origin.practice_of)
    match = Match(
        player_id=origin.player_id,
        kind=Match.Kind.PRACTICE,
        level=origin.level,
        target=origin.target,
        seed=origin.seed,
        round_number=source.number,
        practice_of=source,
    )
    round = deal_round(match, source.number, source.standing_before)
    round.deal, round.dealer = source.deal, source.dealer
    source.practices.all().delete()
    turns.reach(round, round.state)
    return round


def _leave(round: Round) -> None:
    match, board = round.match, round.state.board
    if not would_give_up(match):
        # The raised version makes a second tap stale. An untouched match leaves no trace.
        store.commit(round, {}, {})
        if match.playing:
            Match.objects.filter(pk=match.pk).delete()
        return
    ending = {"status": Match.Status.GIVEN_UP, "finished_at": timezone.now(), "waiting_since": None}
    last_round = totals.with_round(round, board) if board.over else {}
    store.commit(round, {**last_round, **ending}, turns.NO_TIP)


def _successor(old: Match, level: Level, target: int) -> Match:
    if old.day is None:
        return Match(player_id=old.player_id, level=level, target=target)
    return Match(
        player_id=old.player_id,
        kind=Match.Kind.REPLAY,
        level=old.level,
        target=old.target,
        seed=old.seed,
        day=old.day,
        late=old.day < days.today(),
    )
