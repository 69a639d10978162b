"""Starts the chains that draw layouts: from any layout that can be, and with what the bids say."""

import numpy as np

from game.ai.heuristic.hand_evaluation import auction_worth
from game.ai.search.encoding import EncodedView
from game.ai.search.hidden_cards import some_layout
from game.ai.search.kernels.bid_evidence import weigh_bid
from game.ai.search.kernels.compiler import Array
from game.ai.search.kernels.layouts import BID_COLUMNS, BID_ROWS, CHAINS, SLOTS, Chains
from game.ai.search.kernels.random_numbers import seeded
from game.ai.search.kernels.table import STEPS
from game.ai.view import View
from game.rules.moves import NIL
from game.rules.scoring import Standing

# With a pair so near the target, bids follow the score too, and stray this much more from the hand.
NEAR_THE_END, STRAYING = 120, 1.4


def start_chains(root: EncodedView) -> Chains:
    view, layout = root.view, some_layout(root.view)
    if layout is None:
        raise ValueError("no deal agrees with this view")
    unseen = sorted((card for hand in layout.values() for card in hand), reverse=True)
    bits, counts = {}, [0] * 4
    for card in unseen:
        bits[card] = 1 << (16 * card.suit + counts[card.suit])
        counts[card.suit] += 1
    hands = [[bits[card] for card in layout[seat]] for seat in root.seats[1:]]
    cards = np.array([[hand + [0] * (SLOTS - len(hand)) for hand in hands]]).repeat(CHAINS, axis=0)
    return Chains(
        evidence=root.evidence,
        bid_chances=_bid_chances(view),
        sizes=np.array([len(hand) for hand in hands]),
        cards=cards,
        hands=cards.sum(axis=2),
        weights=np.empty((CHAINS, 3)),
        rng=seeded(view.seed * STEPS + root.step),
    )


def _bid_chances(view: View) -> Array:
    """How likely each hidden seat's bid is, by the worth of its hand."""
    board, scores = view.board, view.standing.scores
    chances, bidders = np.ones((3, BID_ROWS, BID_COLUMNS)), board.movers[:4]
    bids = [board.calls[seat] or NIL for seat in bidders]
    soon = Standing((max(scores) + NEAR_THE_END, min(scores)), rounds=view.standing.rounds + 1)
    straying = STRAYING if soon.is_at_the_end(view.target, view.rules) else 1.0
    for place, seat in enumerate(bidders):
        # A blind nil leaves every hand as likely.
        if seat != view.seat and seat not in board.blind:
            share, added = auction_worth(bids[:place], view.rules)
            heard = float(share), float(added.tricks), float(added.nil_log_odds)
            own = chances[(seat - view.seat) % 4 - 1]
            weigh_bid(bids[place], board.legal_bids(seat)[0], *heard, straying, own)
    return chances
