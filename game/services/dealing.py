"""Builds rounds and first matches in memory. A visitor who only looks leaves no rows."""

from datetime import date
from itertools import chain
from uuid import UUID

from django.utils.crypto import salted_hmac

from game import days
from game.ai.view import Level
from game.models import DailySeed, Match, Round
from game.rules import dealing
from game.rules.moves import format_moves
from game.rules.scoring import SHORT_TARGET, Standing
from game.services import turns


def deal_round(match: Match, number: int, standing: Standing) -> Round:
    return Round(
        match=match,
        number=number,
        dealer=dealing.dealer(match.seed, number),
        deal=format_moves(chain.from_iterable(dealing.deal(match.seed, number))),
        score_us=standing.scores[0],
        score_them=standing.scores[1],
        bags_us=standing.bags[0],
        bags_them=standing.bags[1],
    )


def first_match(player_id: UUID, level: Level, target: int) -> Round:
    """A player's first ordinary match. It follows from the id, so a reload deals it again."""
    seed = _secret("seed", player_id).hex()
    match_id = _opening_id(player_id, 0, seed)
    return _opening(Match(id=match_id, player_id=player_id, level=level, target=target, seed=seed))


def first_attempt(player_id: UUID, day: date) -> Round:
    """A player's first go at a day's match."""
    seed = seed_of_day(day)
    match = Match(
        id=_opening_id(player_id, day.toordinal(), seed),
        player_id=player_id,
        kind=Match.Kind.DAILY,
        level=Level.MEDIUM,
        target=SHORT_TARGET,
        seed=seed,
        day=day,
        late=day < days.today(),
    )
    return _opening(match)


def seed_of_day(day: date) -> str:
    """The first to ask makes the seed; the unique day gives two who ask at once the same one."""
    return DailySeed.objects.get_or_create(day=day)[0].seed


def day_of_opening(match_id: UUID) -> date | None:
    """The day whose first attempt could have this id."""
    ordinal = int.from_bytes(match_id.bytes[-3:])
    playable = days.FIRST_DAY.toordinal() <= ordinal <= days.today().toordinal()
    return date.fromordinal(ordinal) if playable else None


def _opening(match: Match) -> Round:
    round = deal_round(match, 1, Standing())
    round.moves = format_moves(turns.with_quick_replies(round, round.state).board.moves)
    return round


def _opening_id(player_id: UUID, day_ordinal: int, seed: str) -> UUID:
    # The id carries its day, so the first move can name a match that has no row yet.
    return UUID(bytes=_secret(f"id:{seed}", player_id)[:13] + day_ordinal.to_bytes(3))


def _secret(purpose: str, player_id: UUID) -> bytes:
    return salted_hmac("game.opening", f"{purpose}:{player_id}", algorithm="sha256").digest()
