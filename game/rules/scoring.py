"""A round's points, and how they add up to a match."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.rules.board import Board
from game.rules.moves import NIL
from game.rules.seats import PAIRS, pair_of

POINTS_A_TRICK = 10
NIL_POINTS = 100
BAG_LIMIT = 10
BAG_PENALTY = 100
LONG_TARGET, SHORT_TARGET = 500, 300


@dataclass(frozen=True)
class PairScore:
    """Every line of one pair's arithmetic for a round."""

    contract: int
    contract_tricks: int  # a nil bidder's tricks are not among them
    nils: tuple[bool, ...]  # whether each nil held, in seat order
    new_bags: int
    bags_before: int

    @property
    def made(self) -> bool:
        return self.contract_tricks >= self.contract

    @property
    def contract_points(self) -> int:
        return self.contract * (POINTS_A_TRICK if self.made else -POINTS_A_TRICK)

    @property
    def nil_points(self) -> int:
        return sum(NIL_POINTS if held else -NIL_POINTS for held in self.nils)

    @property
    def bag_penalty(self) -> int:
        return -BAG_PENALTY * ((self.bags_before + self.new_bags) // BAG_LIMIT)

    @property
    def bags_after(self) -> int:
        return (self.bags_before + self.new_bags) % BAG_LIMIT

    @property
    def points(self) -> int:
        return self.contract_points + self.nil_points + self.new_bags + self.bag_penalty


def score_pair(bids: Sequence[int], tricks: Sequence[int], bags_before: int) -> PairScore:
    """Scores one pair from its two bids and its two counts of tricks."""
    nil_tricks = [won for bid, won in zip(bids, tricks, strict=True) if bid == NIL]
    contract, contract_tricks = sum(bids), sum(tricks) - sum(nil_tricks)
    return PairScore(
        contract=contract,
        contract_tricks=contract_tricks,
        nils=tuple(won == 0 for won in nil_tricks),
        new_bags=max(0, contract_tricks - contract) + sum(nil_tricks),
        bags_before=bags_before,
    )


@dataclass(frozen=True)
class Standing:
    """The pairs' scores and bags between two rounds."""

    scores: tuple[int, int] = (0, 0)
    bags: tuple[int, int] = (0, 0)

    def turned(self, viewer: int) -> "Standing":
        """With that seat's pair first."""
        return Standing(self.scores[::-1], self.bags[::-1]) if pair_of(viewer) else self

    def score(self, board: Board) -> tuple[PairScore, PairScore]:
        """Both pairs' arithmetic for a finished round that began from this standing."""
        bids = [bid for bid in board.bids if bid is not None]
        us, them = (score_pair(bids[p::2], board.won[p::2], self.bags[p]) for p in PAIRS)
        return us, them

    def after(self, board: Board) -> "Standing":
        us, them = self.score(board)
        return Standing(
            (self.scores[0] + us.points, self.scores[1] + them.points),
            (us.bags_after, them.bags_after),
        )

    def winner(self, target: int) -> int | None:
        """The pair that has won the match, or None while it goes on."""
        us, them = self.scores
        if max(us, them) < target or us == them:
            return None
        return 0 if us > them else 1
