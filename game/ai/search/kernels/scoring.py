"""Looks a finished round's score up, in tables that `payoff_tables` fills from the plain rules."""

from math import exp
from typing import NamedTuple

from game.ai import match_odds
from game.ai.search.kernels.compiler import Array, inlined
from game.ai.search.kernels.table import BIDS, LANES, WON
from game.ai.search.kernels.vectors import Sheet, Vector, sheet_maker

# A pair's row is by its two bids and its two counts of tricks. A forecast can count too many.
BLIND_BID, BID_ROWS, TRICK_ROWS = 14, 15, 16
COLUMNS = 3  # whether the contract is made, its points with the nils', and the new bags

_new_columns = sheet_maker(COLUMNS, LANES)
_log_odds = inlined(match_odds.log_odds)


class Payoffs(NamedTuple):
    """What the round is played for. Pairs and seats are counted from the seat in turn."""

    pairs: Array
    bags: Array  # [bags before, new bags]: their points with the penalty, and those carried over
    standing: Array  # the scores, and then the bags
    blind: int  # a bit for each seat that has bid blind
    terms: match_odds.Terms


@inlined
def pair_result(
    table: Sheet, place: int, pairs: Array, blind: int
) -> tuple[Vector, Vector, Vector]:
    """The columns for the pair at `place`."""
    partner, found = place ^ 2, _new_columns()
    bids = (table[BIDS + place] + BLIND_BID * (blind >> place & 1)) * BID_ROWS
    found[0] = bids + table[BIDS + partner] + BLIND_BID * (blind >> partner & 1)
    found[1] = table[WON + place] * TRICK_ROWS + table[WON + partner]
    for lane in range(LANES):
        start = COLUMNS * (found[0, lane] * TRICK_ROWS**2 + found[1, lane])
        for column in range(COLUMNS):
            found[column, lane] = pairs[start + column]
    return found[0], found[1], found[2]


@inlined
def chance_after(
    odds: Array, payoffs: Payoffs, points: int, theirs: int, bags: int, their_bags: int
) -> float:
    """Our chance of winning the match, after a round with these points and new bags."""
    standing = payoffs.standing
    ours, others = payoffs.bags[standing[2], bags], payoffs.bags[standing[3], their_bags]
    us, them = standing[0] + points + ours[0], standing[1] + theirs + others[0]
    return 1 / (1 + exp(-_log_odds(odds, payoffs.terms, us, them, ours[1], others[1])))  # type: ignore[arg-type]
