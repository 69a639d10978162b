"""Runs the compiled search for a view, as far as it is asked to.

Every move is tried on the same layouts, in batches, and nothing is computed twice.
"""

import numpy as np

from game.ai.search import horizons, payoffs
from game.ai.search.encoding import EncodedView
from game.ai.search.kernels import rollouts, solver
from game.ai.search.kernels.compiler import Array
from game.ai.search.kernels.evidence import SURPRISES
from game.ai.search.kernels.layouts import Chains, draw_layouts
from game.ai.search.kernels.table import LANES
from game.ai.search.outcomes import Contrast, Outcome
from game.ai.search.sampling import start_chains
from game.ai.search.weights import Weights, shipped
from game.ai.view import View
from game.rules.moves import NIL, Move
from game.rules.seats import SEATS

MOST_BATCHES = 4096
BURN_IN, COUNTING_BATCHES = 3, 8  # batches: thrown away, and played out for a seat's own tricks


class Simulation:
    def __init__(
        self, view: View, weights: Weights | None = None, *, reads_play: bool = True
    ) -> None:
        """Sets up the search for the view.

        Without `reads_play`, the cards that the others chose tell of nothing but their voids.
        """
        self.view, self.weights = view, weights or shipped()
        self.root = root = EncodedView(view, self.weights)
        if not reads_play:
            root.evidence &= ~SURPRISES
        self.shares = self._shares()
        self._layout_cost = horizons.cost_of(self.shares, root.step)
        solves = self.shares[rollouts.SOLVED] > 0
        self._ranks = payoffs.ranks_for(root, self.weights.odds) if solves else payoffs.UNSOLVED
        self._memory = np.zeros(solver.MEMORY * solves, np.int64)
        self._chains = self._start_chains()
        self._sweeps = horizons.SOLVED_SWEEPS if solves else horizons.SWEEPS
        self._layouts = np.empty((MOST_BATCHES, 3, 4, LANES), np.int16)
        draw_layouts(self._chains, self._sweeps, root.holding_bits, self._layouts[:BURN_IN])
        self._drawn = 0
        self._results: dict[Move, Array] = {}
        self._tricks: dict[Move, float] = {}

    def cost(self, moves: int) -> float:
        """The work of one batch for so many moves, in whole rounds."""
        return LANES * (moves * self._layout_cost + self._sweeps * horizons.SWEEP_COST)

    def layouts(self, batches: int) -> Array:
        if batches > self._drawn:
            fresh = self._layouts[self._drawn : batches]
            draw_layouts(self._chains, self._sweeps, self.root.holding_bits, fresh)
            self._drawn = batches
        return self._layouts[:batches]

    def results(self, move: Move, batches: int) -> Array:
        """What the move led to in each of the first batches."""
        known = self._results.get(move, np.empty((0, rollouts.RESULTS)))
        if batches > len(known):
            fresh = self._try(move, self.layouts(batches)[len(known) :], self.shares)
            self._results[move] = known = np.concatenate((known, fresh))
        return known[:batches]

    def played_out(self, move: Move, batches: int) -> Array:
        """What the move leads to in each batch, by the rollout player alone, to the last trick."""
        return self._try(move, self.layouts(batches), horizons.PLAYED_OUT)

    def tried(self, move: Move) -> int:
        """The number of batches that the move has been tried on so far."""
        return len(self._results.get(move, ()))

    def outcome(self, move: Move, batches: int) -> Outcome:
        view, results = self.view, self.results(move, batches).mean(axis=0)
        means: list[float] = results.tolist()
        nils = {seat for seat in SEATS if view.board.bids[seat] == NIL}
        nils |= {view.seat} if move == NIL else set()
        held = dict(zip(self.root.seats, means[rollouts.NIL_HELD :], strict=False))
        return Outcome(
            move=move,
            points=float(self.root.points(results)),
            error=0.0,
            contract_chance=means[rollouts.MADE],
            their_contract_chance=means[rollouts.MADE + 1],
            nil_chances=tuple(held[seat] if seat in nils else None for seat in SEATS),
            tricks=self._own_tricks(move, min(batches, COUNTING_BATCHES)),
            bags=means[rollouts.BAGS],
            their_bags=means[rollouts.BAGS + 1],
            win_chance=means[rollouts.WIN],
        )

    def contrast(self, move: Move, other: Move, batches: int) -> Contrast:
        gaps = self.results(move, batches) - self.results(other, batches)
        points, wins = (
            float(each.std(ddof=1)) / batches**0.5
            for each in (self.root.points(gaps), gaps[:, rollouts.WIN])
        )
        return Contrast(self.outcome(move, batches), self.outcome(other, batches), points, wins)

    def _start_chains(self) -> Chains:
        return start_chains(self.root)

    def _shares(self) -> Array:
        return horizons.shares_at(self.root.step)

    def _try(self, move: Move, layouts: Array, shares: Array) -> Array:
        root, weights, results = self.root, self.weights, np.zeros((len(layouts), rollouts.RESULTS))
        rollouts.try_move(
            *(root.table, root.step, *root.encode(move), layouts),
            *(weights.policy, weights.forecasts, weights.odds, root.payoffs),
            *(shares, self._ranks, self._memory, results),
        )
        return results

    def _own_tricks(self, move: Move, batches: int) -> float:
        """The mover's own tricks after the move, on average."""
        # Forecasts and the solver pool two partners' tricks, so this takes plain rollouts.
        if move not in self._tricks:
            self._tricks[move] = float(
                self.played_out(move, batches)[:, rollouts.OWN_TRICKS].mean()
            )
        return self._tricks[move]
