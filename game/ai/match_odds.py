"""The chance of winning the match from a standing between two rounds.

Under the standard rules it comes from a fitted table. House rules adjust that, by the few figures
here, which `benchmarks.house_rules` holds against whole matches.
"""

import struct
import zlib
from array import array
from collections.abc import Sequence
from functools import cache, lru_cache
from math import exp, inf, prod, sqrt
from typing import NamedTuple

from game.ai.view import View
from game.ai.weights import FOLDER
from game.rules.moves import NIL
from game.rules.rule_set import STANDARD, RuleSet
from game.rules.scoring import BAG_LIMIT, Standing, score_bags
from game.rules.seats import pair_of

ODDS_FILE = FOLDER / "match_odds.bin"
# The table holds log odds by each pair's bags and points to go. Its knots lie at KNOT_SPACING
# times the squares, so they are closest near the finish.
KNOTS, KNOT_SPACING = 24, 2.0
ODDS_SCALE = 256
LARGEST_USUAL_ROUND, WORST_USUAL_ROUND = 220, 150  # points
MOST_USUAL_BAGS = 9

# How much more a lead counts under a choice, which makes the rounds swing less or more.
SHARPNESS = {
    ("set", "zero"): 1.2,
    ("nil", 50): 1.12,
    ("bags", "free"): 1.1,
    ("bags", "minus"): 1.1,
}
A_POINT_OF_LEAD = 0.022  # log odds, with one round to go
USUAL_ROUND, MANY_BAGS = 55, 2.2  # a pair's points, and a round's bags
FLOOR_ODDS, FLOOR_REACH = 1.0, 70  # log odds just above the floor, and the points to fade by


class Terms(NamedTuple):
    """How a match goes on from a standing, as plain numbers."""

    target: float  # inf, where the rounds decide
    rounds_left: float  # inf, where the target does
    floor: float
    sharpness: float
    bag_limit: float
    bag_penalty: float  # 0, where there is none or the table knows of it


@lru_cache(maxsize=256)
def terms_of(rules: RuleSet, target: int, rounds_played: int) -> Terms:
    tabled = rules.bag == STANDARD.bag and not rules.rounds
    return Terms(
        inf if rules.rounds else float(target),
        float(max(0, rules.rounds - rounds_played)) if rules.rounds else inf,
        -inf if rules.floor is None else float(rules.floor),
        prod((SHARPNESS.get(choice, 1.0) for choice in rules.to_json().items()), start=1.0),
        float(rules.bag.limit),
        0.0 if tabled else float(rules.bag.penalty),
    )


def terms_after(view: View) -> Terms:
    return terms_of(view.rules, view.target, view.standing.rounds + 1)


@cache
def odds_table() -> Sequence[int]:
    packed = zlib.decompress(ODDS_FILE.read_bytes())
    return array("h", struct.unpack(f"<{len(packed) // 2}h", packed))


def log_odds(
    table: Sequence[int], terms: Terms, us: int, them: int, bags: int, theirs: int
) -> float:
    """Our log odds. The search compiles this very function, so it stays plain."""
    target, rounds, floor, sharpness, limit, penalty = terms
    if us != them and (max(us, them) >= target or not rounds or min(us, them) <= floor):
        return 30.0 if us > them else -30.0
    debt = their_debt = 0.0
    if penalty:  # with few rounds to go, only the bags that are near the limit will be paid for
        to_come = min(rounds, 1 + (target - max(us, them)) / USUAL_ROUND)
        steepness = max(1.0, limit / (MANY_BAGS * max(to_come, 1.0)))
        debt = penalty * (bags / limit) ** steepness
        their_debt = penalty * (theirs / limit) ** steepness
        bags = theirs = 0
    if target == inf:
        odds = A_POINT_OF_LEAD * (us - debt - them + their_debt) / sqrt(max(rounds, 1.0))
    else:
        x = min(sqrt(max(target - us + debt, 0.0) / KNOT_SPACING), KNOTS - 1.001)
        y = min(sqrt(max(target - them + their_debt, 0.0) / KNOT_SPACING), KNOTS - 1.001)
        near = ((bags * BAG_LIMIT + theirs) * KNOTS + int(x)) * KNOTS + int(y)
        x, y = x - int(x), y - int(y)
        low = table[near] * (1 - y) + table[near + 1] * y
        high = table[near + KNOTS] * (1 - y) + table[near + KNOTS + 1] * y
        odds = (low * (1 - x) + high * x) / ODDS_SCALE
    if floor > -inf and us != them:
        odds += FLOOR_ODDS * (exp((floor - them) / FLOOR_REACH) - exp((floor - us) / FLOOR_REACH))
    return sharpness * odds


def win_chance(standing: Standing, target: int, rules: RuleSet = STANDARD) -> float:
    """Pair 0's chance of winning the match."""
    if (winner := standing.winner(target, rules)) is not None:
        return float(winner == 0)
    terms = terms_of(rules, target, standing.rounds)
    odds = log_odds(odds_table(), terms, *standing.scores, *standing.bags)
    return 1 / (1 + exp(-max(odds, -30.0)))


def may_end(view: View) -> bool:
    """Whether this round can be the last. While bids are open, by usual ones."""
    board, rules, scores = view.board, view.rules, view.standing.scores
    best = [score + LARGEST_USUAL_ROUND for score in scores]
    worst = [score - WORST_USUAL_ROUND for score in scores]
    if not board.bidding:
        best = [score + MOST_USUAL_BAGS for score in scores]
        worst = [score - rules.bag.penalty for score in scores]
        for seat, bid in enumerate(call or NIL for call in board.calls):
            worth, is_nil = rules.worth(bid), bid <= NIL
            best[pair_of(seat)] += -worth if is_nil and board.won[seat] else worth
            worst[pair_of(seat)] -= worth if is_nil else rules.cost_of_a_set(bid)
    extremes = Standing((max(best), min(worst)), rounds=view.standing.rounds + 1)
    return extremes.is_at_the_end(view.target, rules)


@lru_cache(maxsize=1024)  # every card of a round asks
def bag_price(standing: Standing, target: int, pair: int, rules: RuleSet = STANDARD) -> float:
    """What one more bag costs a pair, in points. It is nothing if the match ends first."""
    if not rules.bag.limit:
        return -rules.bag.points
    terms = terms_of(rules, target, standing.rounds)
    # The points around the standing must not end the match, or a point would be worth all of it.
    terms = terms._replace(rounds_left=max(terms.rounds_left, 1.0), floor=-inf)
    us, them = (int(min(standing.scores[p], terms.target - 40)) for p in (pair, 1 - pair))
    bags, theirs = standing.bags[pair], standing.bags[1 - pair]

    def odds(points: int, carried: int) -> float:
        return log_odds(odds_table(), terms, us + points, them, carried, theirs)

    point = max((odds(30, bags) - odds(-30, bags)) / 60, 1e-4)
    two_more = odds(0, bags) - odds(*score_bags(bags, 2, rules))
    return min(max(two_more / 2 / point, 0.0), 20.0)
