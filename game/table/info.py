"""What a table is told of its match and round: only what the viewer may know."""

from dataclasses import dataclass
from datetime import date
from uuid import UUID

from game.ai.view import Level
from game.common.links import Link
from game.models.kinds import Traits
from game.models.status import Status
from game.rules.cards import Hand
from game.rules.moves import Move
from game.rules.rule_set import RuleSet
from game.rules.scoring import Standing


@dataclass(frozen=True)
class MatchInfo:
    id: UUID
    address: str
    traits: Traits
    level: Level
    target: int
    rules: RuleSet
    status: Status  # for the viewer
    begun: bool
    day: date | None
    newer_day: date | None  # today, once the match's own day is over
    late: bool
    helped: bool
    can_be_checked: bool  # the seed is revealed
    origin: Link | None = None  # of a practice

    @property
    def playing(self) -> bool:
        return self.status is Status.PLAYING


@dataclass(frozen=True)
class RoundInfo:
    number: int
    standing_before: Standing
    standing_after: Standing
    is_final: bool
    begins_at: int = 0


@dataclass(frozen=True)
class Tip:
    """A tip that the viewer has asked for. It has no move while Svær thinks."""

    move: Move | None
    reason: str
    counted: Hand = ()  # the cards that a bid counts on
    against: bool = False  # the move is a blind nil, and the advice is to look
