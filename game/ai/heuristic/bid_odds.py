"""A rough chance of the match after a bid, from the ways that the thirteen tricks may split."""

from itertools import product
from math import exp

from game.ai.heuristic.hand_evaluation import Worth
from game.ai.match_odds import log_odds, odds_table
from game.ai.view import View
from game.rules.board import TRICKS
from game.rules.moves import NIL
from game.rules.scoring import BAG_LIMIT, BAG_PENALTY, NIL_POINTS, POINTS_A_TRICK

USUAL_TOTAL = 10.5  # tricks bid at a table
SPREAD, REACH = 1.35, 3  # of a pair's tricks around what it expects
OTHERS_NIL_CHANCE = 0.8
# The hands that an opponent may try a nil on: how common they are, and how often it then holds.
NIL_HANDS = ((0.15, 0.75), (0.25, 0.4), (0.25, 0.15))


def chance_after(view: View, worth: Worth, bid: int) -> float:
    """An opponent who is still to bid will try a nil where that is its pair's best chance."""
    heard = view.board.turned(view.seat).bids[1:]
    unbid = USUAL_TOTAL - worth.tricks - sum(each or 0 for each in heard)
    guess = max(1, round(unbid / max(heard.count(None), 1)))
    left, partner, right = (guess if each is None else each for each in heard)
    usual = _chance(view, worth, (bid, left, partner, right), OTHERS_NIL_CHANCE)
    if heard[0] is not None or right == NIL:
        return usual
    held, broken = (_chance(view, worth, (bid, NIL, partner, right), each) for each in (1, 0))
    losses = (
        share * max(0, usual - broken + holds * (broken - held)) for share, holds in NIL_HANDS
    )
    return usual - sum(losses)


def _chance(view: View, worth: Worth, bids: tuple[int, ...], their_nil_chance: float) -> float:
    standing, (bid, left, partner, right) = view.standing.turned(view.seat), bids
    own = worth.tricks if bid else worth.tricks / 2
    expected = (TRICKS + own + partner - left - right) / 2
    middle = min(max(round(expected), REACH), TRICKS - REACH)
    our_nils = _nil_results(not (bid and partner), OTHERS_NIL_CHANCE if bid else worth.nil_chance)
    their_nils = _nil_results(not (left and right), their_nil_chance)
    (us, them), table = (view.target - score for score in standing.scores), odds_table()
    won = total = 0.0
    for tricks in range(middle - REACH, middle + REACH + 1):
        share = exp(-(((tricks - expected) / SPREAD) ** 2) / 2)
        ours, bags = _points_and_bags(bid + partner, tricks, standing.bags[0])
        theirs, their_bags = _points_and_bags(left + right, TRICKS - tricks, standing.bags[1])
        for (nil, chance), (their_nil, their_chance) in product(our_nils, their_nils):
            odds = log_odds(table, us - ours - nil, them - theirs - their_nil, bags, their_bags)
            won += share * chance * their_chance / (1 + exp(-odds))
        total += share
    return won / total


def _nil_results(has_nil: bool, chance: float) -> list[tuple[int, float]]:
    return [(NIL_POINTS, chance), (-NIL_POINTS, 1 - chance)] if has_nil else [(0, 1.0)]


def _points_and_bags(contract: int, tricks: int, bags: int) -> tuple[int, int]:
    """`score_pair` without its records, which would take most of a move's millisecond."""
    if tricks < contract:
        return -POINTS_A_TRICK * contract, bags
    penalties, carried = divmod(bags + tricks - contract, BAG_LIMIT)
    return POINTS_A_TRICK * contract + tricks - contract - BAG_PENALTY * penalties, carried
