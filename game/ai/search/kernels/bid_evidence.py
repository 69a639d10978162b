"""How likely a bid is, from what a hand is worth.

The figures for a good player make the true layouts of Svær's own rounds likeliest.
"""

from math import exp

from game.ai.search.kernels.compiler import Array, compiled, inlined
from game.ai.search.kernels.evidence import LEAST_NIL, LEAST_TRICKS, NIL_UNIT, TRICK_UNIT
from game.ai.search.kernels.layouts import BEGINNERS_BID, BID_COLUMNS, GOOD_BID, NIL_OR_NOT

# Tricks between a hand's worth and its bid, with heavy tails. A beginner goes by the hand alone.
BID_ERROR, BEGINNERS_ERROR = 0.42, 0.65
# A good player beside the rollout player: leans less on the others' bids, bids a little more, and
# draws the line for a nil less sharply.
LEANING, BOLDNESS = 0.8, 0.08
NIL_SHARPNESS, NIL_BOLDNESS = 0.65, 0.4
MOST_NIL_ODDS = 8.0  # a seat may pass up even a safe nil


@inlined
def _chance(miss: float, is_least: bool, error: float) -> float:
    miss = max(miss, 0.0) if is_least else miss
    surprise = 1 + miss * miss * (1 / (7 * error * error))
    surprise *= surprise
    return BID_ERROR / error / (surprise * surprise)


@compiled
def weigh_bid(
    bid: int,
    least: int,
    share: float,
    added: float,
    added_nil: float,
    straying: float,
    chances: Array,
) -> None:
    """Fills in a seat's `bid_chances`. The three figures are `auction_worth`'s.

    The least legal bid may hide any weaker hand, and above 0 it leaves no choice of a nil.
    """
    is_least = bid == max(least, 1)
    odds = exp(NIL_SHARPNESS * (4 * LEAST_NIL + added_nil) + NIL_BOLDNESS)
    for column in range(0 if least else BID_COLUMNS):
        chances[NIL_OR_NOT, column] = 1 / (1 + (min(odds, MOST_NIL_ODDS) if bid else 1 / odds))
        odds *= exp(NIL_SHARPNESS * NIL_UNIT)
    for column in range(BID_COLUMNS if bid else 0):
        tricks = 4 * LEAST_TRICKS + column * TRICK_UNIT
        counted = tricks + LEANING * ((share - 1) * tricks + added) + BOLDNESS
        chances[GOOD_BID, column] = _chance(counted - bid, is_least, straying * BID_ERROR)
        chances[BEGINNERS_BID, column] = _chance(tricks - bid, is_least, straying * BEGINNERS_ERROR)
