"""Plays two moves on from the same layouts: drawn anew, or in the last four tricks all of them."""

from dataclasses import replace
from functools import cache, cached_property, lru_cache
from itertools import combinations
from random import Random

import numba
import numpy as np

from game.ai.match_odds import bag_price, win_chance
from game.ai.search.kernels.layouts import _weight
from game.ai.search.kernels.operations import pointer_to
from game.ai.search.kernels.table import LANES
from game.ai.search.playouts import Recorder
from game.ai.search.sampling import start_chains
from game.ai.search.simulation import Simulation
from game.rules.board import Board, Trick
from game.rules.cards import DECK, Suit
from game.rules.moves import BLIND_NIL
from game.rules.round import RoundState
from game.rules.scoring import Standing, score_pair

LISTED_TRICKS = 4
SOLVED_TRICKS = 4  # one more than the reasons are measured with
REPLAYED = 2  # layouts whose every card is also checked for being legal


def from_seat_zero(view):
    turn = view.seat
    people = frozenset((seat - turn) % 4 for seat in view.people)
    board, standing = view.board.turned(turn), view.standing.turned(turn)
    return replace(view, seat=0, board=board, standing=standing, people=people)


@lru_cache(maxsize=1 << 18)
def _trick(leader, cards):
    return Trick.of(leader, tuple(DECK[card] for card in cards))


class Ending:
    """How a round that has been played out is scored."""

    def __init__(self, view, bids, won):
        standing, rules, self.bids, self.won = view.standing, view.rules, bids, won
        calls = [BLIND_NIL if seat in view.board.blind else bid for seat, bid in enumerate(bids)]
        self.scores = [score_pair(calls[p::2], won[p::2], standing.bags[p], rules) for p in (0, 1)]
        totals = tuple(a + b.points for a, b in zip(standing.scores, self.scores, strict=True))
        after = Standing(
            totals, tuple(score.bags_after for score in self.scores), standing.rounds + 1
        )
        self.winner = after.winner(view.target, rules)
        self.chance = win_chance(after, view.target, rules)
        self.lines, self.penalties = {}, {}
        for pair, (score, sign) in enumerate(zip(self.scores, (1, -1), strict=True)):
            self.lines["contract", pair] = sign * score.contract_points
            price = bag_price(standing, view.target, pair, rules)
            self.lines["bags", pair] = -sign * price * score.new_bags
            self.penalties["bags", pair] = sign * score.bag_penalty
        for seat, sign in enumerate((1, -1, 1, -1)):
            worth = rules.nil * (1 + (seat in view.board.blind))
            self.lines["nil", seat] = 0 if bids[seat] else sign * (-worth if won[seat] else worth)
        self.points = sum(self.lines.values())


class Line:
    """The rest of a round after one move. `tricks[0]` is the trick at hand."""

    def __init__(self, move, tricks, ending):
        self.move, self.tricks, self.ending = move, tricks, ending


class Trial:
    def __init__(self, view, seed="audit"):
        self.view = view = from_seat_zero(view)
        self.simulation = Simulation(
            replace(view, seed=Random(f"{seed}{view.seed}").getrandbits(31))
        )
        self.recorder = Recorder(self.simulation, SOLVED_TRICKS)
        self.is_exhaustive = len(view.hand) <= LISTED_TRICKS
        self._ending = cache(lambda bids, won: Ending(view, bids, won))

    def lines(self, move, rival, batches):
        """(weight, the line after the move, the line after the rival) for each layout."""
        if self.is_exhaustive:
            layouts, weights = self._every_layout
        else:
            layouts, weights = self.simulation.layouts(batches), [1] * (batches * LANES)
        return [*zip(weights, self._play(move, layouts), self._play(rival, layouts), strict=False)]

    def _play(self, move, layouts):
        board = self.view.board
        moves, _ = self.recorder.play(move, layouts)
        known = [
            max(each, 0) if isinstance(each, int) else DECK.index(each) for each in board.moves
        ]
        moves[:, : len(known)] = known
        first = max(4, len(known) // 4 * 4)
        leader = board.finished_tricks[-1].winner if first > 4 else (board.dealer + 1) % 4
        for number, row in enumerate(map(bytes, moves)):
            tricks, won, ahead = [], list(board.won), leader
            for start in range(first, len(row), 4):
                tricks.append(trick := _trick(ahead, row[start : start + 4]))
                ahead = trick.winner
                won[ahead] += 1
            bids = Board.after_moves(board.dealer, row[:4]).bids if board.bidding else board.bids
            if number < REPLAYED:
                _replay(board.dealer, board.rules, [*row[:4], *(DECK[card] for card in row[4:])])
            yield Line(move, tricks, self._ending(bids, tuple(won)))

    @cached_property
    def _every_layout(self):
        """Each as likely as the bids and the cards so far make it."""
        view, chains = self.view, start_chains(self.simulation.root)
        unseen = [c for c in DECK[::-1] if c not in (*view.hand, *view.board.played)]
        bits = {
            card: 1 << (16 * suit + place)
            for suit in Suit
            for place, card in enumerate(each for each in unseen if each.suit is suit)
        }
        hands = np.array([*_deals(bits, chains.sizes.tolist(), view.board.voids[1:])])
        # The lanes differ in who plays them, so a few layouts each go in all of them.
        hands = hands.repeat(LANES, axis=0) if len(hands) < 500 else hands
        hands = np.random.default_rng(0).permutation(hands) if len(hands) % LANES else hands
        weights = _likelihoods(chains.evidence, chains.bid_chances, hands)
        padded = np.resize(hands, (-(-len(hands) // LANES) * LANES, 3))
        holdings = padded[..., None] >> 16 * np.arange(4) & 0x1FFF
        layouts = self.simulation.root.holding_bits[np.arange(4), holdings]
        by_lane = layouts.reshape(-1, LANES, 3, 4).transpose(0, 2, 3, 1)
        return np.ascontiguousarray(by_lane), weights.tolist()


def _deals(bits, sizes, voids):
    if not sizes:
        yield ()
        return
    for hand in combinations([card for card in bits if card.suit not in voids[0]], sizes[0]):
        rest = {card: bit for card, bit in bits.items() if card not in hand}
        for others in _deals(rest, sizes[1:], voids[1:]):
            yield sum(bits[card] for card in hand), *others


@numba.njit
def _likelihoods(evidence, bid_chances, hands):
    weights = np.ones(len(hands))
    for layout in range(len(hands)):
        for seat in range(3):
            hand = hands[layout, seat]
            weights[layout] *= _weight(pointer_to(evidence), pointer_to(bid_chances), seat, hand)
    return weights


def _replay(dealer, rules, moves):
    plays = [play for trick in Board.after_moves(dealer, moves).tricks for play in trick.plays]
    deal = tuple(tuple(sorted(c for s, c in plays if s == seat)) for seat in range(4))
    RoundState.replay(deal, dealer, moves, rules)
