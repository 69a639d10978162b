"""Runs the compiled search for a view, as far as it is asked to.

Every move is tried on the same layouts, in batches, and nothing is computed twice.
"""

from math import exp

import numpy as np

from game.ai.heuristic.hand_evaluation import auction_worth
from game.ai.search import payoffs
from game.ai.search.encoding import EncodedView
from game.ai.search.hidden_cards import some_layout
from game.ai.search.kernels import rollouts
from game.ai.search.kernels.compiler import Array
from game.ai.search.kernels.evidence import LIKELIHOOD
from game.ai.search.kernels.layouts import Chain, draw_layouts
from game.ai.search.kernels.random_numbers import seeded
from game.ai.search.kernels.table import LANES, STEPS
from game.ai.search.outcomes import Contrast, Outcome
from game.ai.search.weights import Weights, shipped
from game.ai.view import View
from game.rules.moves import NIL, Move
from game.rules.seats import SEATS

MOST_BATCHES = 4096
BURN_IN = 2  # batches


class Simulation:
    def __init__(
        self, view: View, weights: Weights | None = None, *, reads_play: bool = True
    ) -> None:
        """Without `reads_play`, the cards that the others chose tell of nothing but their voids."""
        self.view, self.weights = view, weights or shipped()
        self.root = root = EncodedView(view, self.weights)
        if not reads_play:
            root.evidence[..., LIKELIHOOD] = root.evidence[..., LIKELIHOOD] > 0
        self.ranks = payoffs.ranks_for(root, self.weights.odds)
        self._chain = self._start_chain()
        self._trades = 4 + int(self._chain.sizes.sum()) // 2
        self._layouts = np.empty((MOST_BATCHES, 3, 4, LANES), np.int16)
        draw_layouts(self._chain, self._trades, root.holding_bits, self._layouts[:BURN_IN])
        self._drawn = 0
        self._results: dict[Move, Array] = {}

    def cost(self, moves: int) -> float:
        """The work of one batch for so many moves, in whole rounds."""
        step = self.root.step
        layout = (STEPS + 2 - step) / STEPS + (payoffs.solving_cost(step) if len(self.ranks) else 0)
        return LANES * (moves * layout + self._trades / 2 / STEPS)

    def layouts(self, batches: int) -> Array:
        if batches > self._drawn:
            fresh = self._layouts[self._drawn : batches]
            draw_layouts(self._chain, self._trades, self.root.holding_bits, fresh)
            self._drawn = batches
        return self._layouts[:batches]

    def results(self, move: Move, batches: int) -> Array:
        """What the move led to in each of the first batches."""
        known = self._results.get(move, np.empty((0, rollouts.RESULTS)))
        if batches > len(known):
            fresh = np.zeros((batches - len(known), rollouts.RESULTS))
            option, card = self.root.encode(move)
            layouts, weights = self.layouts(batches)[len(known) :], self.weights
            table, step, stakes = self.root.table, self.root.step, self.root.stakes
            policy, odds, scratch = weights.policy, weights.odds, np.zeros(STEPS, np.int64)
            rollouts.try_move(
                table, step, option, card, layouts, policy, odds, stakes, self.ranks, scratch, fresh
            )
            self._results[move] = known = np.concatenate((known, fresh))
        return known[:batches]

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
            tricks=means[rollouts.OWN_TRICKS],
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

    def _start_chain(self) -> Chain:
        board, layout = self.view.board, some_layout(self.view)
        if layout is None:
            raise ValueError("no deal agrees with this view")
        unseen = sorted((card for hand in layout.values() for card in hand), reverse=True)
        bits, counts = {}, [0] * 4
        for card in unseen:
            bits[card] = 1 << (16 * card.suit + counts[card.suit])
            counts[card.suit] += 1
        hands = [[bits[card] for card in layout[seat]] for seat in self.root.seats[1:]]
        heard, bids = np.ones((4, 3)), [board.bids[seat] or NIL for seat in board.movers[:4]]
        for place, seat in enumerate(board.movers[: len(bids)]):
            share, added = auction_worth(bids[:place])
            # People lean less on the others' bids than the rollout player does, so meet halfway.
            leaning = (1 + share) / 2, added.tricks / 2, exp(added.nil_log_odds)
            heard[(seat - self.view.seat) % 4] = leaning
        return Chain(
            evidence=self.root.evidence,
            bids=self.root.bids[1:],
            heard=heard[1:],
            sizes=np.array([len(hand) for hand in hands]),
            cards=np.array([hand + [0] * (13 - len(hand)) for hand in hands]),
            hands=np.array([sum(hand) for hand in hands]),
            weights=np.empty(3),
            rng=seeded(self.view.seed * STEPS + self.root.step),
        )
