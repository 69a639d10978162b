"""Whether to bid nil before looking. Every level goes by the score and the bids."""

from game.ai.heuristic.bid_odds import chance_after
from game.ai.heuristic.hand_evaluation import AVERAGE_BID, Worth
from game.ai.match_odds import may_end
from game.ai.view import View
from game.rules.moves import BLIND_NIL, NIL
from game.rules.seats import partner_of

# What a look may show, and how often: from a hand for a nil to a strong one.
HANDS = ((0.15, Worth(1, 2)), (0.3, Worth(2, -6)), (0.33, Worth(3, -12)), (0.22, Worth(4.7, -20)))
MOST_OVERBID = 4  # tricks
LEAST_GAIN = 1.8  # times the chance that a look gives. Below that, played rounds show no gain


def is_called_for(view: View) -> bool:
    """Whether to bid blind nil, which mostly fails, so pays only in a match about to be lost."""
    if not may_end(view) or view.board.bids[partner_of(view.seat)] == NIL:
        return False
    blind = chance_after(view, Worth(AVERAGE_BID, 0), BLIND_NIL)
    return blind > LEAST_GAIN * sum(share * _best_chance(view, worth) for share, worth in HANDS)


def _best_chance(view: View, worth: Worth) -> float:
    bids = range(round(worth.tricks) + MOST_OVERBID + 1)
    return max(chance_after(view, worth, bid) for bid in bids)
