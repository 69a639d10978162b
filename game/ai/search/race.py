"""Svær: races the moves on sampled layouts, and plays for the match."""

from time import thread_time

import numpy as np

from game.ai.facts import TurnFacts
from game.ai.heuristic import medium
from game.ai.heuristic.conventions import conventional_bids, conventional_cards, defensible_cards
from game.ai.search.kernels.compiler import Array
from game.ai.search.kernels.table import LANES
from game.ai.search.outcomes import Outcome
from game.ai.search.simulation import MOST_BATCHES, Simulation
from game.ai.view import View
from game.rules.board import TRICKS
from game.rules.moves import Move

CARD_BUDGET, BID_BUDGET = 36_000, 66_000  # whole rounds played out, at most
FIRST_BATCHES = 6
GROWTH = 1.6
RARE_SWING = 150  # points that one layout not yet drawn might make of a difference
HOPELESS_BID = 45  # points below the best guess
MEDIUM_BONUS = 0.15  # points for the card that Mellem would play
CONVENTION_PENALTY = 15  # points that a card must gain to be played against the conventions
LARGEST_USUAL_ROUND = 220  # points


class Race:
    """One decision. After `run`, `batches` says how far each of `moves` was tried."""

    drop_at = 2.6  # standard errors behind the leader
    prior_layouts = 220  # what the rollout player's guess counts as at first; it is cruder later

    def __init__(self, view: View, effort: float = 1.0, think_ms: float | None = None) -> None:
        self._began, self._think_ms = thread_time(), think_ms
        self._budget = effort * (BID_BUDGET if view.board.bidding else CARD_BUDGET)
        self._simulation: Simulation | None = None
        self.view = view
        self._bonus: dict[Move, float] = {}
        self.moves: list[Move] = []
        if view.board.bidding:
            self.moves += conventional_bids(view)
        else:
            now = TurnFacts(view)
            mellems, conventional = medium.choose_card(now), conventional_cards(now)
            for run in now.runs_of_equals(defensible_cards(now)):
                card = mellems if mellems in run else run[0]
                self.moves.append(card)
                penalty = 0 if card in conventional else CONVENTION_PENALTY
                self._bonus[card] = MEDIUM_BONUS * (card == mellems) - penalty
        self.batches: dict[Move, int] = {}

    @property
    def simulation(self) -> Simulation:
        self._simulation = self._simulation or self._new_simulation()
        return self._simulation

    def _new_simulation(self) -> Simulation:
        return Simulation(self.view)

    def run(self) -> Move:
        if len(self.moves) == 1:
            return self.moves[0]
        guesses = self.simulation.root.prior_scores(self.simulation.weights.policy, self.moves)
        guesses = np.maximum(guesses - guesses.max(), -100)
        alive = np.arange(len(self.moves))
        if self.view.board.bidding and not self._match_may_end():
            alive = alive[guesses >= min(-HOPELESS_BID, np.sort(guesses)[-2])]
        bonus = np.array([self._bonus.get(move, 0) for move in self.moves])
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
            leader = int(scores.argmax())
            noise = (worth - worth[leader]).var(axis=1) / (batches - 1)
            errors = np.sqrt(trust * noise + (RARE_SWING / layouts) ** 2)
            alive = alive[scores >= scores[leader] - self.drop_at * errors]
            affordable = int(self._left(spent, racing_since) / self.simulation.cost(len(alive)))
            done, batches = batches, min(int(batches * GROWTH), batches + affordable, MOST_BATCHES)
            if len(alive) == 1 or batches <= done * 1.02:
                return moves[leader]

    def outcome(self, move: Move) -> Outcome | None:
        """What `run` found out about the move. None if there was nothing to race."""
        return self.simulation.outcome(move, self.batches[move]) if self.batches else None

    def _match_may_end(self) -> bool:
        return max(self.view.standing.scores) + LARGEST_USUAL_ROUND >= self.view.target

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
        scaled: Array = wins * scale
        return scaled
