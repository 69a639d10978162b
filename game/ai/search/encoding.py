"""A view as the compiled code takes it. There, the seat in turn is seat 0."""

import numpy as np

from game.ai.match_odds import bag_price
from game.ai.search.kernels import rollouts
from game.ai.search.kernels.compiler import Array
from game.ai.search.kernels.evidence import HOLDINGS, replay, weigh_bids
from game.ai.search.kernels.operations import OUTPUTS
from game.ai.search.kernels.options import OPTIONS
from game.ai.search.kernels.policy import POINT, WIDTH
from game.ai.search.kernels.table import BAG_PRICES, LANES, TABLE_ROWS
from game.ai.search.payoff_tables import payoffs_of
from game.ai.search.weights import Weights
from game.ai.view import View
from game.rules.cards import ACE, Card, Suit
from game.rules.moves import Move
from game.rules.seats import SEATS, left_of, pair_of

UNLISTED = 1.0  # points below the nearest option, for a card that is not among them
POINT_IN_WINS = 5e-5  # points still count when the match is as good as decided
# By style: how often a seat picks the lowest of equal cards, and not just any of them. People have
# habits of their own, such as the ace from ace and king, so nothing is read into their pick.
TIDINESS, PEOPLES_TIDINESS = (0.93, 0.9, 0.3), (0.0, 0.0, 0.0)


class EncodedView:
    """A view as arrays for the search. Given `weights`, it has the evidence on hidden hands."""

    def __init__(self, view: View, weights: Weights | None = None) -> None:
        board = view.board
        self.view, self.step = view, len(board.moves)
        self.seats = [left_of(view.seat, steps) for steps in SEATS]
        self.bids = np.array([-1 if board.bids[s] is None else board.bids[s] for s in self.seats])
        pairs = [pair_of(seat) for seat in self.seats[:2]]
        self.prices = [bag_price(view.standing, view.target, pair, view.rules) for pair in pairs]
        self._point_weights = np.zeros(rollouts.RESULTS)
        self._point_weights[rollouts.POINTS : rollouts.POINTS + 2] = 1, -1
        self._point_weights[rollouts.BAGS : rollouts.BAGS + 2] = -self.prices[0], self.prices[1]
        self.payoffs = payoffs_of(view)
        self.table = np.empty((TABLE_ROWS, LANES), np.int16)
        self.holding_bits = np.empty((4, HOLDINGS), np.int16)
        self.evidence = np.empty((3, 4, HOLDINGS), np.int64)
        self._unplayed = [list(range(ACE, 1, -1)) for _ in Suit]
        self._replay(weights)

    def _replay(self, weights: Weights | None) -> None:
        view, board, cards = self.view, self.view.board, []
        # Seat 0 stands for the unseen cards, and the others for what they have played.
        hands = [[HOLDINGS - 1] * 4, [0] * 4, [0] * 4, [0] * 4]
        for suit, rank in (*view.hand, *board.played):
            hands[0][suit] ^= 1 << (ACE - rank)
        for seat, (suit, rank) in zip(board.movers[4:], board.played, strict=True):
            if seat != view.seat:
                hands[(seat - view.seat) % 4][suit] |= 1 << (ACE - rank)
            cards.append((int(suit), 1 << self._unplayed[suit].index(rank)))
            self._unplayed[suit].remove(rank)
        shown, voids, habits = (
            np.array(hands),
            np.ones((3, 4), bool),
            np.empty((0, 0, WIDTH), np.int16),
        )
        if weights:
            out_of, habits = view.board.voids, weights.habits
            voids = np.array([[suit in out_of[seat] for suit in Suit] for seat in self.seats[1:]])
            weigh_bids(shown[0], shown[1:], voids, weights.bidding, self.evidence)
        leader = (left_of(board.dealer) - view.seat) % 4
        bag_tiers = np.abs(np.subtract.outer(self.prices, BAG_PRICES)).argmin(axis=1)
        played = np.array(cards, np.int64).reshape(-1, 2)
        tidiness = [PEOPLES_TIDINESS if s in view.people else TIDINESS for s in self.seats[1:]]
        rules = view.rules
        in_play = int(rules.spades_any_time), int(rules.nil_tricks_help), rules.least_contract
        replay(
            *(self.table, leader, in_play, self.bids, bag_tiers, shown, played),
            *(voids, habits, np.array(tidiness), self.evidence),
        )
        rollouts.separate_unseen(self.table, self.step, self.holding_bits)

    def points(self, results: Array) -> Array:
        """Our points minus theirs, with bags priced in."""
        difference: Array = np.einsum("...i,i", results, self._point_weights)
        return difference

    def wins(self, results: Array) -> Array:
        """What Svær plays for: the chance of winning the match, and a little for each point."""
        return self.points_and_wins(results)[1]

    def points_and_wins(self, results: Array) -> tuple[Array, Array]:
        points = self.points(results)
        return points, results[..., rollouts.WIN] + POINT_IN_WINS * points

    def encode(self, move: Move) -> tuple[int, int]:
        """A move as an option and a card's bit."""
        if isinstance(move, Card):
            return OUTPUTS * move.suit, 1 << self._unplayed[move.suit].index(move.rank)
        return move, 0

    def unplayed_bits(self) -> Array:
        """Each suit's unplayed cards as bits, with bit 0 for the ace."""
        return np.array([sum(1 << (ACE - rank) for rank in ranks) for ranks in self._unplayed])

    def prior_scores(self, policy: Array, moves: list[Move]) -> Array:
        """The rollout player's guess at each move's points beside the others."""
        options, scores = np.empty(OPTIONS, np.int64), np.zeros(OPTIONS)
        rollouts.prior_scores(self.table, self.step, policy, options, scores)
        listed: list[int] = options.tolist()
        points: list[float] = (scores / POINT).tolist()

        def guess(move: Move) -> float:
            option, card = self.encode(move)
            if not card:
                return points[option] if listed[option] else -1000
            in_suit = range(option, option + OUTPUTS)
            if equal := [points[n] for n in in_suit if listed[n] & card]:
                return max(equal)
            # A lower card has a higher bit. The next lower option wins or loses as this card does.
            lower = (n for n in in_suit if listed[n] > card)
            return points[min(lower, key=listed.__getitem__, default=option)] - UNLISTED

        return np.array([guess(move) for move in moves])
