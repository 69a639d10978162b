"""A round's points, and how they add up to a match. The search reads its payoffs from here too."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from game.rules.board import Board
from game.rules.moves import NIL
from game.rules.rule_set import BLIND_DEFICIT, STANDARD, TARGETS, RuleSet
from game.rules.rule_set import POINTS_A_TRICK as POINTS_A_TRICK
from game.rules.seats import PAIRS, pair_of

# For what is only played by the standard rules, such as Lær.
NIL_POINTS = STANDARD.nil
_, BAG_LIMIT, BAG_PENALTY = STANDARD.bag
SHORT_TARGET, LONG_TARGET = TARGETS[-2:]


@dataclass(frozen=True)
class PairScore:
    """Every line of one pair's arithmetic for a round."""

    contract: int
    contract_tricks: int  # a nil bidder's tricks are among them only if the rules let them help
    nils: tuple[bool, ...]  # whether each nil held, in seat order
    nil_points: int
    new_bags: int
    bags_before: int
    rules: RuleSet

    @property
    def made(self) -> bool:
        return self.contract_tricks >= self.contract

    @property
    def contract_points(self) -> int:
        contract = self.contract
        return POINTS_A_TRICK * contract if self.made else -self.rules.cost_of_a_set(contract)

    @property
    def bag_points(self) -> int:
        return self.rules.bag.points * self.new_bags

    @property
    def bag_penalty(self) -> int:
        _, limit, penalty = self.rules.bag
        return limit and -penalty * ((self.bags_before + self.new_bags) // limit)

    @property
    def bags_after(self) -> int:
        limit = self.rules.bag.limit
        return limit and (self.bags_before + self.new_bags) % limit

    @property
    def points(self) -> int:
        return self.contract_points + self.nil_points + self.bag_points + self.bag_penalty


def score_pair(
    bids: Sequence[int], tricks: Sequence[int], bags_before: int, rules: RuleSet = STANDARD
) -> PairScore:
    """Scores one pair from its two bids, which may be BLIND_NIL, and its two counts of tricks."""
    nils = [(bid, won) for bid, won in zip(bids, tricks, strict=True) if bid <= NIL]
    wasted = 0 if rules.nil_tricks_help else sum([won for _, won in nils])
    contract, contract_tricks = sum([bid for bid in bids if bid > NIL]), sum(tricks) - wasted
    return PairScore(
        contract=contract,
        contract_tricks=contract_tricks,
        nils=tuple([won == 0 for _, won in nils]),
        nil_points=sum([-rules.worth(bid) if won else rules.worth(bid) for bid, won in nils]),
        new_bags=max(0, contract_tricks - contract) + wasted,
        bags_before=bags_before,
        rules=rules,
    )


def score_bags(before: int, new: int, rules: RuleSet) -> tuple[int, int]:
    """What a round's new bags give with their penalty, and how many are carried over."""
    score = PairScore(0, new, (), 0, new, before, rules)
    return score.points, score.bags_after


@dataclass(frozen=True)
class Standing:
    """The pairs' scores and bags between two rounds."""

    scores: tuple[int, int] = (0, 0)
    bags: tuple[int, int] = (0, 0)
    rounds: int = field(default=0, compare=False, repr=False)  # that have been played

    def turned(self, viewer: int) -> "Standing":
        """The same standing with that seat's pair first."""
        if not pair_of(viewer):
            return self
        return replace(self, scores=self.scores[::-1], bags=self.bags[::-1])

    def score(self, board: Board) -> tuple[PairScore, PairScore]:
        """Both pairs' arithmetic for a finished round that began from this standing."""
        bids, won = [bid for bid in board.calls if bid is not None], board.won
        us, them = (score_pair(bids[p::2], won[p::2], self.bags[p], board.rules) for p in PAIRS)
        return us, them

    def after(self, board: Board) -> "Standing":
        return self.plus(*self.score(board))

    def plus(self, us: PairScore, them: PairScore) -> "Standing":
        scores = self.scores[0] + us.points, self.scores[1] + them.points
        return Standing(scores, (us.bags_after, them.bags_after), self.rounds + 1)

    def is_at_the_end(self, target: int, rules: RuleSet = STANDARD) -> bool:
        """Whether the match stops here, unless the scores are level."""
        if rules.floor is not None and min(self.scores) <= rules.floor:
            return True
        return self.rounds >= rules.rounds if rules.rounds else max(self.scores) >= target

    def winner(self, target: int, rules: RuleSet = STANDARD) -> int | None:
        """The pair that has won the match, or None while it goes on."""
        us, them = self.scores
        if us == them or not self.is_at_the_end(target, rules):
            return None
        return 0 if us > them else 1

    def may_bid_blind(self, board: Board, seat: int) -> bool:
        """Whether the seat may bid blind nil, provided that it has not seen its cards."""
        own = pair_of(seat)
        behind = self.scores[1 - own] - self.scores[own]
        return behind >= BLIND_DEFICIT and board.allows_blind_nil(seat)
