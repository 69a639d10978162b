"""Sets the compiled search up for a view, and runs it on request.

Every move is tried on the same layouts, in batches, and nothing is computed twice.
"""

import numpy as np

from game.ai.hidden import some_layout
from game.ai.match_odds import bag_price
from game.ai.outcomes import Outcome
from game.ai.search import rollouts
from game.ai.search.chance import seeded
from game.ai.search.compiler import Array
from game.ai.search.evidence import HOLDINGS, replay, weigh_bids
from game.ai.search.layouts import Chain, draw_layouts
from game.ai.search.operations import OUTPUTS
from game.ai.search.options import OPTIONS
from game.ai.search.policy import POINT
from game.ai.search.table import BAG_PRICES, LANES, STEPS, TABLE_ROWS
from game.ai.search.weights import Weights, shipped
from game.ai.situation import shown_voids
from game.ai.view import View
from game.rules.cards import ACE, Card, Suit
from game.rules.moves import NIL, Move
from game.rules.seats import SEATS, left_of, pair_of

MOST_BATCHES = 4096
BURN_IN = 2  # batches
AVERAGE_BID, CROWDING = 2.8, 0.15  # a seat bids this much less for each trick bid above average
UNLISTED = 3.0  # points below its suit's worst option, for a card that is not among them


class Trials:
    def __init__(self, view: View, weights: Weights | None = None) -> None:
        self.view, self.weights = view, weights or shipped()
        self.seats = [left_of(view.seat, steps) for steps in SEATS]
        self.step = len(view.board.moves)
        pairs = [pair_of(seat) for seat in self.seats[:2]]
        self.prices = [bag_price(view.standing, view.target, pair) for pair in pairs]
        to_go = [view.target - view.standing.scores[pair] for pair in pairs]
        self._stakes = np.array(to_go + [view.standing.bags[pair] for pair in pairs])
        self._unplayed = [list(range(ACE, 1, -1)) for _ in Suit]
        self.root = np.empty((TABLE_ROWS, LANES), np.int16)
        self._spreads = np.empty((4, HOLDINGS), np.int16)
        self._chain = self._start_chain(self._replay())
        self._trades = 4 + int(self._chain.sizes.sum()) // 2
        self._layouts = np.empty((MOST_BATCHES, 3, 4, LANES), np.int16)
        draw_layouts(self._chain, self._trades, self._spreads, self._layouts[:BURN_IN])
        self._drawn = 0
        self._facts: dict[Move, Array] = {}

    def cost(self, moves: int) -> float:
        """The work of one batch for so many moves, in whole rounds."""
        return LANES * (moves * (STEPS + 2 - self.step) + self._trades / 2) / STEPS

    def layouts(self, batches: int) -> Array:
        if batches > self._drawn:
            fresh = self._layouts[self._drawn : batches]
            draw_layouts(self._chain, self._trades, self._spreads, fresh)
            self._drawn = batches
        return self._layouts[:batches]

    def facts(self, move: Move, batches: int) -> Array:
        """What the move led to in each of the first batches."""
        known = self._facts.get(move, np.empty((0, rollouts.FACTS)))
        if batches > len(known):
            fresh = np.empty((batches - len(known), rollouts.FACTS))
            option, card = self._encode(move)
            layouts, weights = self.layouts(batches)[len(known) :], self.weights
            rollouts.try_move(
                self.root, self.step, option, card, layouts,
                weights.policy, weights.odds, self._stakes, fresh,
            )  # fmt: skip
            self._facts[move] = known = np.concatenate((known, fresh))
        return known[:batches]

    def points(self, facts: Array) -> Array:
        """Ours minus theirs, with bags priced in."""
        ours, theirs = (
            facts[..., rollouts.POINTS + pair] - price * facts[..., rollouts.BAGS + pair]
            for pair, price in enumerate(self.prices)
        )
        difference: Array = ours - theirs
        return difference

    def outcome(self, move: Move, batches: int) -> Outcome:
        view, facts = self.view, self.facts(move, batches).mean(axis=0)
        means: list[float] = facts.tolist()
        nils = {seat for seat in SEATS if view.board.bids[seat] == NIL}
        nils |= {view.seat} if move == NIL else set()
        held = dict(zip(self.seats, means[rollouts.NIL_HELD :], strict=False))
        return Outcome(
            move=move,
            points=float(self.points(facts)),
            error=0.0,
            contract_chance=means[rollouts.MADE],
            their_contract_chance=means[rollouts.MADE + 1],
            nil_chances=tuple(held[seat] if seat in nils else None for seat in SEATS),
            tricks=means[rollouts.OWN_TRICKS],
            bags=means[rollouts.BAGS],
            their_bags=means[rollouts.BAGS + 1],
            win_chance=means[rollouts.WIN],
        )

    def first_thoughts(self, moves: list[Move]) -> Array:
        """The quick player's guess at each move's points beside the others."""
        options, scores = np.empty(OPTIONS, np.int64), np.zeros(OPTIONS)
        rollouts.first_thoughts(self.root, self.step, self.weights.policy, options, scores)
        listed, points = options.tolist(), (scores / POINT).tolist()

        def guess(move: Move) -> float:
            option, card = self._encode(move)
            if not card:
                return float(points[option] if listed[option] else -1000)
            in_suit = range(option, option + OUTPUTS)
            unlisted = min(points[n] for n in in_suit) - UNLISTED
            return float(max((points[n] for n in in_suit if listed[n] & card), default=unlisted))

        return np.array([guess(move) for move in moves])

    def _encode(self, move: Move) -> tuple[int, int]:
        if isinstance(move, Card):
            return OUTPUTS * move.suit, 1 << self._unplayed[move.suit].index(move.rank)
        return move, 0

    def _replay(self) -> Array:
        view, board, cards = self.view, self.view.board, []
        # Seat 0, the seat in turn, stands for the unseen cards.
        hands = [[HOLDINGS - 1] * 4, [0] * 4, [0] * 4, [0] * 4]
        for suit, rank in (*view.hand, *board.played):
            hands[0][suit] ^= 1 << (ACE - rank)
        for seat, (suit, rank) in zip(board.movers[4:], board.played, strict=True):
            if seat != view.seat:
                hands[(seat - view.seat) % 4][suit] |= 1 << (ACE - rank)
            cards.append((int(suit), 1 << self._unplayed[suit].index(rank)))
            self._unplayed[suit].remove(rank)
        out_of = shown_voids(view)
        voids = np.array([[suit in out_of[seat] for suit in Suit] for seat in self.seats[1:]])
        shown, evidence = np.array(hands), np.empty((3, 4, HOLDINGS, 3), np.float32)
        thrift = [int(np.argmin([abs(p - price) for p in BAG_PRICES])) for price in self.prices]
        weigh_bids(shown[0], shown[1:], voids, self.weights.bidding, evidence)
        replay(
            self.root, (board.dealer + 1 - view.seat) % 4, self._bids(), np.array(thrift), shown,
            np.array(cards, np.int64).reshape(-1, 2), voids, self.weights.habits, evidence,
        )  # fmt: skip
        rollouts.take_seat(self.root, self.step, self._spreads)
        return evidence

    def _bids(self) -> Array:
        bids = self.view.board.bids
        return np.array([-1 if bids[seat] is None else bids[seat] for seat in self.seats])

    def _start_chain(self, evidence: Array) -> Chain:
        board, layout = self.view.board, some_layout(self.view)
        if layout is None:
            raise ValueError("no deal agrees with this view")
        unseen = sorted((card for hand in layout.values() for card in hand), reverse=True)
        bits, counts = {}, [0] * 4
        for card in unseen:
            bits[card] = 1 << (16 * card.suit + counts[card.suit])
            counts[card.suit] += 1
        hands = [[bits[card] for card in layout[seat]] for seat in self.seats[1:]]
        promises, crowding = np.zeros(4), 0.0
        for seat in board.movers[:4]:
            bid = board.bids[seat] or 0
            promises[(seat - self.view.seat) % 4] = bid + CROWDING * crowding
            crowding += max(bid, 1) - AVERAGE_BID
        return Chain(
            evidence=evidence,
            bids=self._bids()[1:],
            promises=promises[1:],
            sizes=np.array([len(hand) for hand in hands]),
            cards=np.array([hand + [0] * (13 - len(hand)) for hand in hands]),
            hands=np.array([sum(hand) for hand in hands]),
            weights=np.empty(3),
            luck=seeded(self.view.seed * STEPS + self.step),
        )
