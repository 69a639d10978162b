"""The plain rules' scoring as tables, which is all that the compiled search knows of it."""

from functools import lru_cache
from itertools import product

import numpy as np

from game.ai.match_odds import terms_after
from game.ai.search.kernels.compiler import Array
from game.ai.search.kernels.scoring import BID_ROWS, BLIND_BID, COLUMNS, TRICK_ROWS, Payoffs
from game.ai.view import View
from game.rules.moves import BIDS, BLIND_NIL, NIL
from game.rules.rule_set import RuleSet
from game.rules.scoring import score_bags, score_pair
from game.rules.seats import seen_from


def payoffs_of(view: View) -> Payoffs:
    standing = view.standing.turned(view.seat)
    return Payoffs(
        pair_table(view.rules),
        bag_table(view.rules, max(standing.bags)),
        np.array([*standing.scores, *standing.bags]),
        sum(1 << seen_from(view.seat, seat) for seat in view.board.blind),
        terms_after(view),
    )


@lru_cache(maxsize=64)
def pair_table(rules: RuleSet) -> Array:
    def columns(bids: tuple[int, ...], tricks: tuple[int, ...]) -> tuple[int, int, int]:
        score = score_pair(bids, tricks, 0, rules)
        return score.made, score.contract_points + score.nil_points, score.new_bags

    table = np.zeros((BID_ROWS, BID_ROWS, TRICK_ROWS, TRICK_ROWS, COLUMNS), np.int16)
    counts, bids = np.arange(TRICK_ROWS), np.array(BIDS[1:])
    # Two partners with a bid each are scored as one.
    pooled = product(range(2 * BID_ROWS), range(2 * TRICK_ROWS))
    sums = np.reshape([columns((bid,), (won,)) for bid, won in pooled], (2 * BID_ROWS, -1, COLUMNS))
    contracts = np.add.outer(bids, bids)[..., None, None]
    table[1:BLIND_BID, 1:BLIND_BID] = sums[contracts, np.add.outer(counts, counts)]
    for nil, bid in product([NIL, BLIND_NIL][: 1 + rules.blind_nil], BIDS):
        row, splits = BLIND_BID if nil else NIL, product(range(TRICK_ROWS), repeat=2)
        table[row, bid].flat = np.ravel([columns((nil, bid), tricks) for tricks in splits])
        table[bid, row] = table[row, bid].transpose(1, 0, 2)
    return table.ravel()


@lru_cache(maxsize=256)
def bag_table(rules: RuleSet, most_before: int) -> Array:
    carried, new = range(most_before + 1), range(2 * TRICK_ROWS)
    return np.array([[score_bags(before, more, rules) for more in new] for before in carried])
