"""The chance of winning the match from a standing between two rounds, from a fitted table."""

import struct
import zlib
from array import array
from collections.abc import Sequence
from functools import cache
from math import exp, sqrt

from game.ai.view import View
from game.ai.weights import FOLDER
from game.rules.scoring import BAG_LIMIT, BAG_PENALTY, NIL_POINTS, POINTS_A_TRICK, Standing
from game.rules.seats import pair_of

ODDS_FILE = FOLDER / "match_odds.bin"
# The table holds log odds by each pair's bags and points to go. Its knots lie at KNOT_SPACING
# times the squares, so they are closest near the finish.
KNOTS, KNOT_SPACING = 24, 2.0
ODDS_SCALE = 256
LARGEST_USUAL_ROUND = 220  # points


@cache
def odds_table() -> Sequence[int]:
    packed = zlib.decompress(ODDS_FILE.read_bytes())
    return array("h", struct.unpack(f"<{len(packed) // 2}h", packed))


def log_odds(table: Sequence[int], to_go: int, their_to_go: int, bags: int, theirs: int) -> float:
    """Our log odds. The search compiles this very function, so it stays plain."""
    if min(to_go, their_to_go) <= 0 and to_go != their_to_go:
        return 30.0 if to_go < their_to_go else -30.0
    x = min(sqrt(max(to_go, 0) / KNOT_SPACING), KNOTS - 1.001)
    y = min(sqrt(max(their_to_go, 0) / KNOT_SPACING), KNOTS - 1.001)
    near = ((bags * BAG_LIMIT + theirs) * KNOTS + int(x)) * KNOTS + int(y)
    x, y = x - int(x), y - int(y)
    low = table[near] * (1 - y) + table[near + 1] * y
    high = table[near + KNOTS] * (1 - y) + table[near + KNOTS + 1] * y
    return (low * (1 - x) + high * x) / ODDS_SCALE


def win_chance(standing: Standing, target: int) -> float:
    """For pair 0."""
    if (winner := standing.winner(target)) is not None:
        return float(winner == 0)
    us, them = standing.scores
    return 1 / (1 + exp(-log_odds(odds_table(), target - us, target - them, *standing.bags)))


def may_end(view: View) -> bool:
    """Whether a pair can reach the target in this round. While bids are open, by usual ones."""
    board, scores = view.board, view.standing.scores
    if board.bidding:
        return max(scores) + LARGEST_USUAL_ROUND >= view.target
    best = list(scores)
    for seat, bid in enumerate(board.bids):
        nil = -NIL_POINTS if board.won[seat] else NIL_POINTS
        best[pair_of(seat)] += POINTS_A_TRICK * bid if bid else nil
    return max(best) + BAG_LIMIT > view.target


def bag_price(standing: Standing, target: int, pair: int) -> float:
    """What one more bag costs a pair, in points. It is nothing if the match ends first."""
    to_go, their_to_go = (max(40, target - standing.scores[p]) for p in (pair, 1 - pair))
    bags, theirs = standing.bags[pair], standing.bags[1 - pair]

    def odds(points: int, new_bags: int) -> float:
        penalties, carried = divmod(bags + new_bags, BAG_LIMIT)
        left = to_go - points - new_bags + BAG_PENALTY * penalties
        return log_odds(odds_table(), left, their_to_go, carried, theirs)

    point = max((odds(30, 0) - odds(-30, 0)) / 60, 1e-4)
    return min(max((odds(0, 0) - odds(0, 2)) / 2 / point, 0.0), 20.0)
