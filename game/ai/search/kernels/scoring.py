"""A finished round's score, in every lane."""

from game.ai.search.kernels.compiler import inlined
from game.ai.search.kernels.operations import pick
from game.ai.search.kernels.table import BIDS, WON, owed
from game.ai.search.kernels.vectors import Sheet, Vector
from game.rules.scoring import NIL_POINTS, POINTS_A_TRICK


@inlined
def pair_result(table: Sheet, place: int) -> tuple[Vector, Vector, Vector]:
    """Whether the pair at `place` made its contract, its points for that and nils, and its bags."""
    short = owed(table, place) + owed(table, place + 2)
    points = (table[BIDS + place] + table[BIDS + (place ^ 2)]) * POINTS_A_TRICK
    points, bags = pick(short > 0, 0 - points, points), max(0 - short, 0)
    for seat in (place, place ^ 2):
        bid, won = table[BIDS + seat], table[WON + seat]
        points += pick(bid, 0, pick(won, -NIL_POINTS, NIL_POINTS))
        bags += pick(bid, 0, won)
    return short <= 0, points, bags
