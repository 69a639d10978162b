"""Svær: races the sensible moves on sampled layouts, and plays for the match."""

from time import thread_time

import numpy as np

from game.ai import medium
from game.ai.hard_reasons import explain_with_figure
from game.ai.manners import defensible_cards, sensible_bids, sensible_cards
from game.ai.reasons import explain
from game.ai.search.compiler import Array
from game.ai.search.table import LANES
from game.ai.situation import Situation
from game.ai.trials import MOST_BATCHES, Trials
from game.ai.view import Decision, View
from game.rules.board import TRICKS
from game.rules.moves import Move

CARD_BUDGET, BID_BUDGET = 36_000, 66_000  # whole rounds played out, at most
FIRST_BATCHES = 6
GROWTH = 1.6
RARE_SWING = 150  # points that one layout not yet drawn might make of a difference
HOPELESS_BID = 45  # points below the best guess
NATURAL_BONUS = 0.15  # points for the card that the rules of thumb would play
FROWN = 15  # points that a card must gain before it is played against the partner's expectation
MATCH_IN_REACH = 220


def decide(view: View, effort: float, think_ms: float | None) -> Decision:
    race = Race(view, effort, think_ms)
    move = race.run()
    if not race.batches:
        return Decision(move, explain(view, move))
    return Decision(move, explain_with_figure(view, race.trials.outcome(move, race.batches[move])))


class Race:
    """One decision. After `run`, `batches` says how far each of `moves` was tried."""

    drop_at = 2.6  # standard errors behind the leader
    hunch = 220  # layouts that the quick player's guess counts as, at first; it is cruder later

    def __init__(self, view: View, effort: float = 1.0, think_ms: float | None = None) -> None:
        self._began, self._think_ms = thread_time(), think_ms
        self._budget = effort * (BID_BUDGET if view.board.bidding else CARD_BUDGET)
        self._trials: Trials | None = None
        self.view = view
        self._bonus: dict[Move, float] = {}
        self.moves: list[Move] = []
        if view.board.bidding:
            self.moves += sensible_bids(view)
        else:
            now = Situation(view)
            natural, sensible = medium.choose_card(now), sensible_cards(now)
            for run in now.runs_of_equals(defensible_cards(now)):
                card = natural if natural in run else run[0]
                self.moves.append(card)
                frown = 0 if card in sensible else FROWN
                self._bonus[card] = NATURAL_BONUS * (card == natural) - frown
        self.batches: dict[Move, int] = {}

    @property
    def trials(self) -> Trials:
        self._trials = self._trials or self._new_trials()
        return self._trials

    def _new_trials(self) -> Trials:
        return Trials(self.view)

    def run(self) -> Move:
        if len(self.moves) == 1:
            return self.moves[0]
        guesses = self.trials.position.first_thoughts(self.trials.weights.policy, self.moves)
        guesses = np.maximum(guesses - guesses.max(), -100)
        alive = np.arange(len(self.moves))
        if self.view.board.bidding and not self._match_in_reach():
            alive = alive[guesses >= min(-HOPELESS_BID, np.sort(guesses)[-2])]
        bonus = np.array([self._bonus.get(move, 0) for move in self.moves])
        hunch = self.hunch * (len(self.view.hand) / TRICKS) ** 2.5
        done, batches, spent, racing_since = 0, FIRST_BATCHES, 0.0, thread_time()
        while True:
            moves = [self.moves[index] for index in alive]
            self.batches.update(dict.fromkeys(moves, batches))
            worth = self._worth(moves, batches)
            spent += (batches - done) * self.trials.cost(len(moves))
            layouts = batches * LANES
            trust = layouts / (layouts + hunch)
            scores = trust * worth.mean(axis=1) + (1 - trust) * guesses[alive] + bonus[alive]
            leader = int(scores.argmax())
            noise = (worth - worth[leader]).var(axis=1) / (batches - 1)
            errors = np.sqrt(trust * noise + (RARE_SWING / layouts) ** 2)
            alive = alive[scores >= scores[leader] - self.drop_at * errors]
            affordable = int(self._left(spent, racing_since) / self.trials.cost(len(alive)))
            done, batches = batches, min(int(batches * GROWTH), batches + affordable, MOST_BATCHES)
            if len(alive) == 1 or batches <= done * 1.02:
                return moves[leader]

    def _match_in_reach(self) -> bool:
        return max(self.view.standing.scores) + MATCH_IN_REACH >= self.view.target

    def _left(self, spent: float, racing_since: float) -> float:
        """The work that may still be done, in whole rounds."""
        if self._think_ms is None:
            return self._budget - spent
        now = thread_time()
        pace = spent / max(now - racing_since, 1e-6)
        return pace * (self._began + self._think_ms / 1000 - now)

    def _worth(self, moves: list[Move], batches: int) -> Array:
        """[move, batch]: the chance of winning the match, scaled to be as large as points."""
        facts = np.stack([self.trials.facts(move, batches) for move in moves])
        points, wins = self.trials.position.points(facts), self.trials.position.wins(facts)
        points, wins = points - points.mean(axis=0), wins - wins.mean(axis=0)
        scale = np.sqrt((np.vdot(points, points) + 1e-6) / (np.vdot(wins, wins) + 1e-12))
        scaled: Array = wins * scale
        return scaled
