"""What one move gains on another by the search's values, in all and line by line."""

from game.ai.match_odds import may_end
from game.ai.reasons.claims import ABOUT_A_NIL, ABOUT_BAGS, Stake
from game.ai.reasons.measured import stakes
from game.ai.reasons.measured.stakes import Line
from game.ai.search.kernels.compiler import Array
from game.ai.search.kernels.rollouts import WIN
from game.ai.search.simulation import Simulation
from game.rules.moves import Move

# Batches of layouts at full effort. A look is taken again, so many times closer, until it is sure.
GLANCE, MOST_WEIGHED, CLOSER = 24, 384, 4
WEIGHING_BUDGET = 30_000  # in whole rounds. Only solved layouts cost enough to reach it
LEAST_POINTS, LEAST_WINS, LEAST_ERRORS = 1.5, 0.015, 3  # of a gap that is called a gain
# Of the match. A gap that is worth more is for the match, and one worth less is nothing to it.
MOST_WINS_A_POINT, LEAST_WINS_A_POINT = 0.004, 0.0003
SMALL_POINTS, SMALL_WINS = 6, 0.04  # either way, with a standard error to spare
LEAST_OF_A_NIL = 4  # points. Less is a slip of the rollout player's in one layout of fifty


class Gap:
    """What a move gains on its rival by the search's values, looked at until that is known."""

    def __init__(self, simulation: Simulation, move: Move, rival: Move, effort: float) -> None:
        self.move, self.rival, self.at_stake = move, rival, may_end(simulation.view)
        self.rules = simulation.view.rules
        most = effort * min(MOST_WEIGHED, WEIGHING_BUDGET / simulation.cost(2))
        batches = max(GLANCE, min(simulation.tried(move), simulation.tried(rival)))
        while True:
            self.own, self.other = (simulation.results(each, batches) for each in (move, rival))
            self.lines = stakes.by_line(simulation.root, self.own, self.other)
            self.points, self.wins = self.lines.sum(axis=0), (self.own - self.other)[:, WIN]
            if self.is_clear or self._is_slight or batches >= int(most):
                break
            batches = min(CLOSER * batches, int(most))

    @property
    def gains_points(self) -> bool:
        return _is_gain(self.points, LEAST_POINTS)

    @property
    def gains_wins(self) -> bool:
        return _is_gain(self.wins, LEAST_WINS)

    @property
    def is_clear(self) -> bool:
        return self.gains_wins or (self.gains_points and self.wins.mean() >= 0)

    @property
    def is_small(self) -> bool:
        """Whether the gap is surely small either way. An unclear one may be a loss, or noisy."""
        limits = (self.points, SMALL_POINTS), (self.wins, SMALL_WINS)
        room = (most - sign * gains for gains, most in limits for sign in (1, -1))
        return all(stakes.surely_positive(each, 1) for each in room)

    def bags_are_moot(self, stake: Stake | None) -> bool:
        """Whether the stake is bags that cost nothing, as the match ends before their penalty."""
        # They still have a price in points, so the match's chance must tell.
        worthless = self.wins.mean() < LEAST_WINS_A_POINT * abs(self.points.mean())
        return stake in ABOUT_BAGS and self.at_stake and bool(worthless)

    @property
    def chances(self) -> tuple[float, float]:
        """The chances of winning the match, with the move and with the rival."""
        return float(self.own[:, WIN].mean()), float(self.other[:, WIN].mean())

    def on(self, line: Line) -> Array:
        points: Array = self.lines[[*line.rows]].sum(axis=0)
        return points

    def lines_that(self, sign: int, least: float) -> list[Line]:
        """The lines that clearly gain, with 1, or clearly lose, with -1, the largest first."""
        lines = stakes.of_one_row(self.rules)
        floors = {line: LEAST_OF_A_NIL * (line.stake in ABOUT_A_NIL) for line in lines}
        clear = (each for each in lines if _is_gain(sign * self.on(each), max(least, floors[each])))
        return sorted(clear, key=lambda line: -sign * self.on(line).mean())

    @property
    def _is_slight(self) -> bool:
        slight = stakes.surely_positive(LEAST_POINTS - self.points, 1)
        return slight and not (self.at_stake and self.wins.mean() > LEAST_WINS / 2)


def _is_gain(samples: Array, least: float) -> bool:
    return float(samples.mean()) >= least and stakes.surely_positive(samples, LEAST_ERRORS)
