"""Svær: races the moves on sampled layouts, and plays for the match."""

from functools import cached_property
from math import sqrt
from time import thread_time

import numpy as np

from game.ai.facts import TurnFacts
from game.ai.heuristic import medium
from game.ai.heuristic.conventions import conventional_bids, conventional_cards
from game.ai.heuristic.match_plan import as_planned, contract_first, plan_of
from game.ai.match_odds import MOST_USUAL_BAGS, may_end
from game.ai.search.encoding import POINT_IN_WINS
from game.ai.search.kernels.compiler import Array
from game.ai.search.kernels.rollouts import WIN
from game.ai.search.kernels.table import LANES
from game.ai.search.simulation import MOST_BATCHES, Simulation
from game.ai.search.weights import Weights
from game.ai.view import View
from game.rules.board import TRICKS
from game.rules.moves import NIL, Move

CARD_BUDGET, BID_BUDGET = 36_000, 66_000  # whole rounds played out, at most
FIRST_BATCHES = 6
GROWTH = 2
RARE_SWING = 150  # points that one layout not yet drawn might make of a difference
HIGH_BID = 50  # points
HOPELESS_BID = 45  # points below the best guess
# Points. The guess knows nothing of the match, so it must not rule out an untried move.
HARSHEST_GUESS = 5
MEDIUM_BONUS = 0.2  # points for the card that Mellem would play, which a partner reads best
# What a move must gain on the best conventional one: points, and standard errors.
SURPRISE, SURPRISE_ERRORS = 4, 1.5
WINS_A_POINT = 0.0025  # of the chance that the pair has, where the round can end the match


class Race:
    """One decision. `moves` has every legal bid, or one card for each run of equals."""

    drop_at = 2.3  # standard errors behind the leader
    prior_layouts = 180  # what the rollout player's guess counts as at first; it is cruder later

    def __init__(
        self,
        view: View,
        effort: float = 1.0,
        think_ms: float | None = None,
        weights: Weights | None = None,
    ) -> None:
        self._began, self._think_ms = thread_time(), think_ms
        self._budget = effort * (BID_BUDGET if view.board.bidding else CARD_BUDGET)
        self._simulation: Simulation | None = None
        self.view, self.weights = view, weights
        self._at_stake = may_end(view)
        self._mellems: Move | None = None
        self._point = 1.0  # what a point of `SURPRISE` weighs in `_worth`
        self.moves: list[Move] = [*view.board.legal_bids(view.seat)]
        self.conventional: set[Move] = set()
        if view.board.bidding:
            self.conventional.update(conventional_bids(view))
        else:
            facts = TurnFacts(view)
            self.moves = [run[0] for run in facts.runs_of_equals(facts.legal)]
            if len(self.moves) > 1:
                self._mellems = medium.choose_card(facts)
            self.conventional.update(_expected_cards(facts))

    @property
    def simulation(self) -> Simulation:
        self._simulation = self._simulation or self._new_simulation()
        return self._simulation

    def _new_simulation(self) -> Simulation:
        return Simulation(self.view, self.weights)

    def run(self) -> Move:
        if len(self.moves) == 1:
            return self.moves[0]
        alive = self._starters()
        done, batches, spent, racing_since = 0, FIRST_BATCHES, 0.0, thread_time()
        while True:
            spent += (batches - done) * self.simulation.cost(len(alive))
            choice, alive = self.heat(alive, batches)
            affordable = int(self._left(spent, racing_since) / self.simulation.cost(len(alive)))
            done, batches = batches, min(int(batches * GROWTH), batches + affordable, MOST_BATCHES)
            if len(alive) == 1 or batches <= done * 1.02:
                return choice

    def heat(self, moves: list[Move], batches: int) -> tuple[Move, list[Move]]:
        """The move to make after so many batches, and the moves that are not yet left behind."""
        worth, layouts = self._worth(moves, batches), batches * LANES
        prior_layouts = self.prior_layouts * (len(self.view.hand) / TRICKS) ** 2.5
        trust, surprise = layouts / (layouts + prior_layouts), SURPRISE * self._point
        # Plain numbers from here: on so few, each NumPy call costs more than it does.
        means, products = (worth.sum(axis=1) / batches).tolist(), (worth @ worth.T).tolist()
        plain = {
            move: trust * mean
            + (1 - trust) * max(self._guesses[move], -HARSHEST_GUESS)
            + MEDIUM_BONUS * (move == self._mellems)
            for move, mean in zip(moves, means, strict=True)
        }
        scores = {move: plain[move] - surprise * (move not in self.conventional) for move in moves}
        leader = max(moves, key=scores.__getitem__)
        top, errors = moves.index(leader), {}
        for place, move in enumerate(moves):
            squares = products[place][place] - 2 * products[place][top] + products[top][top]
            noise = max(squares / batches - (means[place] - means[top]) ** 2, 0) / (batches - 1)
            errors[move] = sqrt(trust * noise + (RARE_SWING / layouts) ** 2)
        alive = [
            each for each in moves if scores[leader] - scores[each] <= self.drop_at * errors[each]
        ]
        # A conventional leader is within the noise of itself.
        usual = (move for move in moves if move in self.conventional)
        near = (
            each for each in usual if plain[leader] - plain[each] < SURPRISE_ERRORS * errors[each]
        )
        return max(near, key=scores.__getitem__, default=leader), alive

    @cached_property
    def _guesses(self) -> dict[Move, float]:
        """The rollout player's guess at each move, in points below its best."""
        guesses = self.simulation.root.prior_scores(self.simulation.weights.policy, self.moves)
        return dict(zip(self.moves, (guesses - guesses.max()).tolist(), strict=True))

    def _starters(self) -> list[Move]:
        """The moves worth a try: all cards, but few bids unless the opponents may go out."""
        if not self.view.board.bidding or _they_may_go_out(self.view):
            return self.moves
        likeliest = sorted(self.conventional, key=self._guesses.__getitem__)[-2:]
        # The rollout player has no guess at a nil beside the partner's, and knows of no match.
        tried = {*likeliest, *({NIL} - self.conventional)}
        if self._at_stake:
            tried.update(range(max(bid for bid in likeliest if isinstance(bid, int)) + 2))
        return [bid for bid in self.moves if bid in tried or self._guesses[bid] >= -HOPELESS_BID]

    def _left(self, spent: float, racing_since: float) -> float:
        """The work that may still be done, in whole rounds."""
        if self._think_ms is None:
            return self._budget - spent
        now = thread_time()
        pace = spent / max(now - racing_since, 1e-6)
        return pace * (self._began + self._think_ms / 1000 - now)

    def _worth(self, moves: list[Move], batches: int) -> Array:
        """[move, batch]: the chance of winning the match, scaled to be as large as points."""
        results = np.array([self.simulation.results(move, batches) for move in moves])
        middle = results.sum(axis=0) / len(moves)
        points, wins = self.simulation.root.points_and_wins(results - middle)
        scale = wins_to_points(points, wins)
        if self._at_stake:
            # The slimmer the chance, the less it takes for a convention to give way to it.
            chance = float(middle[:, WIN].sum()) / batches
            self._point = scale * (POINT_IN_WINS + WINS_A_POINT * chance)
        scaled: Array = wins * scale
        return scaled


def wins_to_points(points: Array, wins: Array) -> float:
    """The factor that makes some gaps in the chance of the match as large as their points."""
    return sqrt((np.vdot(points, points) + 1e-6) / (np.vdot(wins, wins) + 1e-12))


def _they_may_go_out(view: View) -> bool:
    """Whether the opponents may go out, by their bids, and a high one for each still to come."""
    standing, bids = view.standing.turned(view.seat), view.board.turned(view.seat).calls[1::2]
    points = (HIGH_BID if bid is None else view.rules.worth(bid) for bid in bids)
    theirs = standing.scores[1] + sum(points) + MOST_USUAL_BAGS
    return view.is_last_round if view.rules.rounds else theirs >= view.target


def _expected_cards(facts: TurnFacts) -> set[Move]:
    """The cards that a partner expects, in an open match or by the plan for this one."""
    plan = plan_of(facts)
    usual = {*conventional_cards(facts), *conventional_cards(as_planned(facts, plan))}
    cards = contract_first(facts, plan) or usual
    return {card for run in facts.runs_of_equals(facts.legal) if {*run} & {*cards} for card in run}
