"""Svær: races the moves on sampled layouts, and plays for the match."""

from collections.abc import Collection
from time import thread_time

import numpy as np

from game.ai.facts import TurnFacts
from game.ai.heuristic import medium
from game.ai.heuristic.conventions import conventional_bids, conventional_cards, defensible_cards
from game.ai.heuristic.match_plan import as_planned, contract_first, plan_of
from game.ai.match_odds import may_end
from game.ai.search.encoding import POINT_IN_WINS
from game.ai.search.kernels.compiler import Array
from game.ai.search.kernels.rollouts import WIN
from game.ai.search.kernels.table import LANES
from game.ai.search.outcomes import Contrast
from game.ai.search.simulation import MOST_BATCHES, Simulation
from game.ai.search.weights import Weights
from game.ai.view import View
from game.rules.board import TRICKS
from game.rules.cards import Card
from game.rules.moves import Move

CARD_BUDGET, BID_BUDGET = 36_000, 66_000  # whole rounds played out, at most
FIRST_BATCHES = 6
EXPLAINING_BATCHES = 64  # at least, behind a reason
# Behind a figure that is said. Layouts in a row are alike, so a few can all be of one sort.
FIGURE_BATCHES, FIGURE_BUDGET = 768, 40_000
GROWTH = 2
RARE_SWING = 150  # points that one layout not yet drawn might make of a difference
HOPELESS_BID = 45  # points below the best guess
# Points. The guess knows nothing of the match, so it must not rule out an untried move.
HARSHEST_GUESS = 5
MEDIUM_BONUS = 0.5  # points for the card that Mellem would play, which a partner reads best
# The points that a card must gain: against a convention, and where only the match can call for it.
SURPRISE, SACRIFICE = 15, 25
SLOW_WIN = 120  # to break a nil in place of going for a contract that wins the match
WINS_A_POINT = 0.0012  # of the chance that the pair has


class Race:
    """One decision. After `run`, `batches` says how far each of `moves` was tried."""

    drop_at = 2.3  # standard errors behind the leader
    prior_layouts = 180  # what the rollout player's guess counts as at first; it is cruder later

    def __init__(
        self,
        view: View,
        effort: float = 1.0,
        think_ms: float | None = None,
        weights: Weights | None = None,
    ) -> None:
        self._began, self._effort, self._think_ms = thread_time(), effort, think_ms
        self._budget = effort * (BID_BUDGET if view.board.bidding else CARD_BUDGET)
        self._simulation: Simulation | None = None
        self.view, self.weights = view, weights
        self._at_stake = may_end(view)
        self._mellems: Move | None = None
        self._penalties: dict[Move, float] = {}
        self._point = 1.0  # what a point of penalty weighs in `_worth`
        self.moves: list[Move] = []
        if view.board.bidding:
            self.moves += conventional_bids(view)
        else:
            now = TurnFacts(view)
            self._mellems, self._penalties = medium.choose_card(now), _penalties(now)
            self.moves += self._penalties
        self.batches: dict[Move, int] = {}

    @property
    def simulation(self) -> Simulation:
        self._simulation = self._simulation or self._new_simulation()
        return self._simulation

    def _new_simulation(self) -> Simulation:
        return Simulation(self.view, self.weights)

    def run(self) -> Move:
        if len(self.moves) == 1:
            return self.moves[0]
        guesses = self.simulation.root.prior_scores(self.simulation.weights.policy, self.moves)
        guesses -= guesses.max()
        alive = np.arange(len(self.moves))
        if self.view.board.bidding and not self._at_stake:
            alive = alive[guesses >= min(-HOPELESS_BID, np.sort(guesses)[-2])]
        guesses = np.maximum(guesses, -HARSHEST_GUESS)
        bonus = MEDIUM_BONUS * np.array([move == self._mellems for move in self.moves])
        penalties = np.array([self._penalties.get(move, 0) for move in self.moves])
        prior_layouts = self.prior_layouts * (len(self.view.hand) / TRICKS) ** 2.5
        done, batches, spent, racing_since = 0, FIRST_BATCHES, 0.0, thread_time()
        while True:
            moves = [self.moves[index] for index in alive]
            self.batches.update(dict.fromkeys(moves, batches))
            worth = self._worth(moves, batches)
            spent += (batches - done) * self.simulation.cost(len(moves))
            layouts = batches * LANES
            trust = layouts / (layouts + prior_layouts)
            scores = trust * worth.mean(axis=1) + (1 - trust) * guesses[alive] + bonus[alive]
            scores -= penalties[alive] * self._point
            leader = int(scores.argmax())
            noise = (worth - worth[leader]).var(axis=1) / (batches - 1)
            errors = np.sqrt(trust * noise + (RARE_SWING / layouts) ** 2)
            alive = alive[scores >= scores[leader] - self.drop_at * errors]
            affordable = int(self._left(spent, racing_since) / self.simulation.cost(len(alive)))
            done, batches = batches, min(int(batches * GROWTH), batches + affordable, MOST_BATCHES)
            if len(alive) == 1 or batches <= done * 1.02:
                return moves[leader]

    def contrasts(self, move: Move, closely: Collection[Move] = ()) -> list[Contrast]:
        """After `run`: its move beside each other one, those that were never raced too."""
        others = [each for each in self.batches if each != move]
        if isinstance(move, Card):
            now = TurnFacts(self.view)
            others = [run[0] for run in now.runs_of_equals(now.legal) if move not in run]
        effort = 0 if self._think_ms else min(self._effort, 1)
        affordable = min(FIGURE_BATCHES, FIGURE_BUDGET / self.simulation.cost(2))

        def batches(other: Move) -> int:
            wanted = effort * EXPLAINING_BATCHES
            if other in closely:
                wanted = max(effort * affordable, EXPLAINING_BATCHES)
            return max(int(wanted), self.batches.get(other, FIRST_BATCHES))

        return [self.simulation.contrast(move, other, batches(other)) for other in others]

    def is_conventional(self, move: Move) -> bool:
        return move in self.moves and not self._penalties.get(move)

    def _left(self, spent: float, racing_since: float) -> float:
        """The work that may still be done, in whole rounds."""
        if self._think_ms is None:
            return self._budget - spent
        now = thread_time()
        pace = spent / max(now - racing_since, 1e-6)
        return pace * (self._began + self._think_ms / 1000 - now)

    def _worth(self, moves: list[Move], batches: int) -> Array:
        """[move, batch]: the chance of winning the match, scaled to be as large as points."""
        results = np.stack([self.simulation.results(move, batches) for move in moves])
        points, wins = self.simulation.root.points(results), self.simulation.root.wins(results)
        points, wins = points - points.mean(axis=0), wins - wins.mean(axis=0)
        scale = np.sqrt((np.vdot(points, points) + 1e-6) / (np.vdot(wins, wins) + 1e-12))
        if self._at_stake:
            # The slimmer the chance, the less it takes for a convention to give way to it.
            self._point = scale * (POINT_IN_WINS + WINS_A_POINT * results[..., WIN].mean())
        scaled: Array = wins * scale
        return scaled


def _penalties(now: TurnFacts) -> dict[Move, float]:
    """The cards to race, one for each run of equals, with what they must gain to be played."""
    plan = plan_of(now)
    if first := contract_first(now, plan):
        runs = now.runs_of_equals(now.legal)
        return {run[0]: 0 if run[0] in first else SLOW_WIN for run in runs}
    conventional = {*conventional_cards(now), *conventional_cards(as_planned(now, plan))}
    defensible = defensible_cards(now)
    # The match can overrule any convention, and the attack on a nil the milder ones.
    raced = now.legal if may_end(now.view) else defensible if now.opponent_nils else conventional
    cards = (run[0] for run in now.runs_of_equals(tuple(raced)))
    return {
        card: 0 if card in conventional else SURPRISE if card in defensible else SACRIFICE
        for card in cards
    }
