"""A rough chance of the match after a bid, from the ways that the thirteen tricks may split."""

from functools import lru_cache
from itertools import product
from math import exp

from game.ai.heuristic.hand_evaluation import AVERAGE_BID, Worth
from game.ai.match_odds import log_odds, odds_table, terms_after
from game.ai.view import View
from game.rules.board import TRICKS
from game.rules.moves import BLIND_NIL, NIL
from game.rules.rule_set import RuleSet
from game.rules.scoring import score_pair

USUAL_TOTAL = 10.5  # tricks bid at a table
SPREAD, REACH = 1.35, 3  # of a pair's tricks around what it expects
OTHERS_NIL_CHANCE, BLIND_NIL_CHANCE = 0.8, 0.19
# The hands that an opponent may try a nil on: how common they are, and how often it then holds.
NIL_HANDS = ((0.15, 0.75), (0.25, 0.4), (0.25, 0.15))


def chance_after(view: View, worth: Worth, bid: int) -> float:
    """The pair's chance of winning the match, if the seat makes this bid."""
    board = view.board.turned(view.seat)
    heard, least = board.calls[1:], view.rules.least_contract
    promised = sum(AVERAGE_BID if each == BLIND_NIL else each or 0 for each in heard)
    guess = max(1, round((USUAL_TOTAL - worth.tricks - promised) / max(heard.count(None), 1)))
    left, partner, right = (guess if each is None else each for each in heard)
    if heard[1] is None:
        partner = max(partner, least - max(bid, NIL))
    if heard[0] is None:
        left = max(left, least - max(right, NIL))
    usual = _chance(view, worth, (bid, left, partner, right), OTHERS_NIL_CHANCE)
    if heard[0] is not None or right < max(least, 1):
        return usual
    # An opponent who is still to bid will try a nil where that is its pair's best chance.
    held, broken = (_chance(view, worth, (bid, NIL, partner, right), each) for each in (1, 0))
    losses = (
        share * max(0, usual - broken + holds * (broken - held)) for share, holds in NIL_HANDS
    )
    return usual - sum(losses)


def _chance(view: View, worth: Worth, calls: tuple[int, ...], their_nil_chance: float) -> float:
    standing, rules, terms = view.standing.turned(view.seat), view.rules, terms_after(view)
    bid, left, partner, right = (max(call, NIL) for call in calls)
    own = worth.tricks if bid else worth.tricks / 2
    expected = (TRICKS + own + partner - left - right) / 2
    middle = min(max(round(expected), REACH), TRICKS - REACH)
    our_nils = _nil_results(rules, min(calls[::2]), OTHERS_NIL_CHANCE if bid else worth.nil_chance)
    their_nils = _nil_results(rules, min(calls[1::2]), their_nil_chance)
    (us, them), table = standing.scores, odds_table()
    won = total = 0.0
    for tricks in range(middle - REACH, middle + REACH + 1):
        share = exp(-(((tricks - expected) / SPREAD) ** 2) / 2)
        ours, bags = _without_nils(rules, bid + partner, tricks, standing.bags[0])
        theirs, their_bags = _without_nils(rules, left + right, TRICKS - tricks, standing.bags[1])
        for (nil, chance), (their_nil, their_chance) in product(our_nils, their_nils):
            scores = us + ours + nil, them + theirs + their_nil
            odds = log_odds(table, terms, *scores, bags, their_bags)
            won += share * chance * their_chance / (1 + exp(-max(odds, -30.0)))
        total += share
    return won / total


def _nil_results(rules: RuleSet, lowest: int, chance: float) -> list[tuple[int, float]]:
    """Points with their chances, from a pair's lowest bid."""
    if lowest > NIL:
        return [(0, 1.0)]
    chance = BLIND_NIL_CHANCE if lowest == BLIND_NIL else chance
    return [(rules.worth(lowest), chance), (-rules.worth(lowest), 1 - chance)]


@lru_cache(maxsize=4096)  # or scoring would take most of a move's millisecond
def _without_nils(rules: RuleSet, contract: int, tricks: int, bags: int) -> tuple[int, int]:
    """A pair's points, and its bags after them."""
    score = score_pair([contract], [tricks], bags, rules)
    return score.points - score.nil_points, score.bags_after
