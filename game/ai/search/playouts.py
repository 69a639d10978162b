"""A move played on to the last trick on many layouts, with every card written down."""

from functools import cached_property

import numpy as np

from game.ai.search import payoffs
from game.ai.search.kernels import playouts, solver
from game.ai.search.kernels.compiler import Array
from game.ai.search.kernels.splits import one_trick_for
from game.ai.search.kernels.table import LANES, STEPS
from game.ai.search.simulation import Simulation
from game.rules.board import TRICKS
from game.rules.cards import DECK, Card, Suit
from game.rules.moves import Move
from game.rules.seats import SEATS, seen_from

# By the cards in the mover's hand: how many of the last tricks the solver guides. Each one more
# triples the cost, and matters the less the further off it is.
GUIDED_TRICKS = {6: 4, 7: 4}
FEWEST_GUIDED = 3
_TRICK_FOR = np.array([one_trick_for(seat) for seat in SEATS])


class Playouts:
    """Rounds played to the end, as arrays by layout and trick from here. The mover is seat 0."""

    def __init__(self, leader: int, cards: Array, winners: Array, results: Array) -> None:
        """Takes `cards` with each trick's four in the order of play, as places in the deck."""
        self._first_leader, self._in_order = leader, cards
        self.winner, self.results = winners, results

    @cached_property
    def leader(self) -> Array:
        return np.insert(self.winner[:, :-1], 0, self._first_leader, axis=1)

    @cached_property
    def cards(self) -> Array:
        """The cards as their places in the deck, by seat, layout and trick."""
        places = (np.arange(4)[:, None, None] - self.leader) & 3
        starts = 4 * np.arange(self.winner.size).reshape(self.winner.shape)
        return self._in_order.ravel()[starts + places]

    @cached_property
    def suits(self) -> Array:
        return self.cards // 13

    @cached_property
    def led(self) -> Array:
        return self._in_order[..., 0] // 13

    @cached_property
    def strengths(self) -> Array:
        """Each of `cards` as a strength. The strongest takes the trick, and a discard has 0."""
        counts = (self.suits == self.led) | (self.suits == Suit.SPADES)
        strengths: Array = (self.cards + 1) * counts
        return strengths

    @property
    def guided(self) -> Array:
        """By layout: whether the solver had a say."""
        lanes: Array = playouts.GUIDED >> np.arange(len(self.winner)) % LANES & 1 == 1
        return lanes

    def won_by(self, *seats: int) -> Array:
        won: Array = (sum(1 << seat for seat in seats) >> self.winner) & 1 == 1
        return won

    def ruffed_by(self, *seats: int) -> Array:
        """Whether one of the seats takes the trick with a spade on another suit."""
        trumped = (self.suits == Suit.SPADES).any(axis=0) & (self.led != Suit.SPADES)
        ruffed: Array = self.won_by(*seats) & trumped
        return ruffed

    def holds(self, *cards: Card) -> Array:
        """Whether the mover plays one of the cards to the trick."""
        among = np.zeros(len(DECK), bool)
        among[[DECK.index(card) for card in cards]] = True
        held: Array = among[self.cards[0]]
        return held


class Recorder:
    """Plays moves out on a simulation's layouts. Nothing is played twice."""

    def __init__(self, simulation: Simulation, fewest_guided: int = FEWEST_GUIDED) -> None:
        self.simulation, self.view = simulation, simulation.view
        root, left = simulation.root, len(self.view.hand)
        if self.view.board.bidding:  # what the solver is to play for hangs on the later bids
            self._ranks, self._solved_from = payoffs.UNSOLVED, STEPS
        else:
            guided = max(GUIDED_TRICKS.get(left, 0), fewest_guided)
            guided = guided if left > payoffs.MOST_SOLVED else left
            self._ranks = payoffs.ranks_for(root, simulation.weights.odds, guided)
            self._solved_from = max(STEPS - 4 * guided, root.step + 1)
        self._memory = np.zeros(solver.MEMORY, np.int64)
        self._known: dict[Move, tuple[Array, Array]] = {}
        self._scored: dict[tuple[Card, int], Playouts] = {}

    def play(self, move: Move, layouts: Array) -> tuple[Array, Array]:
        """By layout: the round's moves, and each trick's winner. Only those to come are filled."""
        root, count = self.simulation.root, len(layouts)
        moves, winners = (np.zeros((count, LANES, each), np.int8) for each in (STEPS, TRICKS))
        playouts.play_out(
            *(root.table, root.step, *root.encode(move), layouts, root.unplayed_bits()),
            *(self.simulation.weights.policy, self._solved_from, self._ranks, self._memory),
            *(moves, winners),
        )
        return moves.reshape(-1, STEPS), winners.reshape(-1, TRICKS)

    def playouts(self, card: Card, batches: int) -> Playouts:
        if (card, batches) not in self._scored:
            self._scored[card, batches] = self._score(card, batches)
        return self._scored[card, batches]

    def _score(self, card: Card, batches: int) -> Playouts:
        root, trick, left = self.simulation.root, self.view.board.open_trick, len(self.view.hand)
        moves, winners = (each[: batches * LANES] for each in self._at_least(card, batches))
        cards, winners = moves[:, -4 * left :].reshape(-1, left, 4).copy(), winners[:, -left:]
        if trick:
            cards[:, 0, : len(trick.cards)] = [DECK.index(each) for each in trick.cards]
        splits = payoffs.split_so_far(root) + _TRICK_FOR[winners].sum(axis=1)
        distinct, places = np.unique(splits, return_inverse=True)
        results = payoffs.results_of(root, self.simulation.weights.odds, distinct)[places]
        leader = seen_from(self.view.seat, trick.leader) if trick else 0
        return Playouts(leader, cards, winners, results)

    def _at_least(self, card: Card, batches: int) -> tuple[Array, Array]:
        none = np.empty((0, STEPS), np.int8), np.empty((0, TRICKS), np.int8)
        moves, winners = self._known.get(card, none)
        if (done := len(moves) // LANES) < batches:
            more, their_winners = self.play(card, self.simulation.layouts(batches)[done:])
            self._known[card] = np.vstack((moves, more)), np.vstack((winners, their_winners))
        return self._known[card]
