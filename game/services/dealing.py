"""Builds rounds and first matches in memory. A visitor who only looks leaves no rows."""

from itertools import chain
from uuid import UUID

from django.utils.crypto import salted_hmac

from game.ai.view import Level
from game.models import Match, Round
from game.rules import dealing
from game.rules.moves import format_moves
from game.rules.rule_set import STANDARD, RuleSet
from game.rules.scoring import Standing
from game.services import turns

TAG_BYTES = 3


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


def first_round(match: Match) -> Round:
    """Deals round 1, with the bids before a person's, unless Svær has to think of them."""
    round = deal_round(match, 1, Standing())
    round.moves = format_moves(turns.with_immediate_replies(round, round.state).board.moves)
    return round


def first_match(player_id: UUID, level: Level, target: int, rules: RuleSet = STANDARD) -> Round:
    """A player's first ordinary match. It follows from the id, so a reload deals it again."""
    seed = _secret("seed", player_id).hex()
    match_id = derived_id(player_id, seed)
    match = Match.for_player(
        player_id, id=match_id, level=level, target=target, house_rules=rules.text, seed=seed
    )
    return first_round(match)


def derived_id(player_id: UUID, seed: str, tag: int = 0, key: str | bytes | None = None) -> UUID:
    """The id of a match that has no row yet. The tag tells its first move what to deal again."""
    secret = _secret(f"id:{seed}", player_id, key)
    return UUID(bytes=secret[: 16 - TAG_BYTES] + tag.to_bytes(TAG_BYTES))


def tag_of(match_id: UUID) -> int:
    return int.from_bytes(match_id.bytes[-TAG_BYTES:])


def _secret(purpose: str, player_id: UUID, key: str | bytes | None = None) -> bytes:
    # The salt is released: with another, a table that is shown but not yet stored gets new cards.
    return salted_hmac("game.opening", f"{purpose}:{player_id}", key, algorithm="sha256").digest()
