"""Splits the gap between two moves into the lines of the score sheet."""

from typing import NamedTuple

import numpy as np

from game.ai.reasons.claims import ABOUT_BAGS, Reason, Stake
from game.ai.search.encoding import EncodedView
from game.ai.search.kernels.compiler import Array
from game.ai.search.kernels.rollouts import BAGS, MADE, NIL_HELD, POINTS, WIN
from game.rules.moves import BLIND_NIL, NIL
from game.rules.rule_set import RuleSet

CONTRACT, THEIR_CONTRACT, OWN_BAGS, THEIR_BAGS = range(4)  # rows of `by_line`
BAG_POINTS = 8  # a row that only `match_by_line` has
NEARER = 0.6  # of a set's gain: with this much, the pair's own contract is named first
LEAST_LINE = 0.01  # points
ENDED = 1e-9  # so near to 0 or 1, a chance of the match is a result


class Line(NamedTuple):
    stake: Stake
    rows: tuple[int, ...]  # of `by_line`
    seat: int = 0  # a nil's, counted clockwise from the mover


# A pair of lines is named only where neither of them carries the gap alone.
LINES = (
    Line(Stake.CONTRACT, (CONTRACT,)),
    Line(Stake.THEIR_CONTRACT, (THEIR_CONTRACT,)),
    Line(Stake.BAGS, (OWN_BAGS,)),
    Line(Stake.THEIR_BAGS, (THEIR_BAGS,)),
    Line(Stake.OWN_NIL, (4,)),
    Line(Stake.THEIR_NIL, (5,), 1),
    Line(Stake.PARTNERS_NIL, (6,), 2),
    Line(Stake.THEIR_NIL, (7,), 3),
    Line(Stake.BOTH_CONTRACTS, (CONTRACT, THEIR_CONTRACT)),
    Line(Stake.ALL_BAGS, (OWN_BAGS, THEIR_BAGS)),
)
LAST_POINTS = Line(Stake.EXTRA_TRICKS, (BAG_POINTS,))
EXTRA_TRICKS = Line(Stake.EXTRA_TRICKS, (OWN_BAGS,))  # in place of the bags', where those pay
_SIDES = np.array([1, -1, 1, -1])


def by_line(root: EncodedView, own: Array, other: Array) -> Array:
    """[line, sample]: the points that the first results gain on the second."""
    gap, rules, blind = (own - other).T, root.view.rules, root.view.board.blind
    worths = [[rules.worth(BLIND_NIL if seat in blind else NIL)] for seat in root.seats]
    nils = 2 * np.array(worths) * gap[NIL_HELD : NIL_HELD + 4]
    contracts = gap[POINTS : POINTS + 2] - nils[:2] - nils[2:]
    bags = -np.array(root.prices)[:, None] * gap[BAGS : BAGS + 2]
    lines: Array = np.vstack((contracts, bags, nils)) * np.tile(_SIDES, 2)[:, None]
    if rules.bags_pay:
        lines[OWN_BAGS], lines[THEIR_BAGS] = lines[OWN_BAGS] + lines[THEIR_BAGS], 0
    return lines


def match_by_line(root: EncodedView, own: Array, other: Array) -> Array:
    """`by_line` in the match's chance, for single layouts. The weightiest line gets it all."""
    lines, wins = by_line(root, own, other), own[:, WIN] - other[:, WIN]
    (_, limit, penalty), before = root.view.rules.bag, root.payoffs.standing[2:]
    if limit:
        full = [(before + each[:, BAGS : BAGS + 2]) // limit for each in (own, other)]
        lines[OWN_BAGS : THEIR_BAGS + 1] -= penalty * ((full[0] - full[1]) * _SIDES[:2]).T
    # Where no line gains, the match turns on the single points that extra tricks give.
    lines = np.vstack((lines, np.sign(wins) * LEAST_LINE))
    weightiest = (lines * np.sign(wins)).argmax(axis=0)
    shares: Array = wins * (weightiest == np.arange(len(lines))[:, None])
    return shares


def ends_differently(own: Array, other: Array) -> Array:
    """For single layouts: whether one move ends the match, and the other not in the same way."""
    first, second = (1 * (r[:, WIN] > 1 - ENDED) - (r[:, WIN] < ENDED) for r in (own, other))
    differs: Array = first != second
    return differs


def surely_positive(samples: Array, errors: float) -> bool:
    return bool(samples.mean() > errors * samples.std(ddof=1) / len(samples) ** 0.5)


def carries(line: Line, lines: Array, share: float, errors: float) -> bool:
    """Whether it is beyond the noise that the line gains, and gains so much of the gap."""
    own, gap = lines[[*line.rows]], lines.sum(axis=0)
    if len(own) > 1 and own.mean(axis=1).min() < own.sum(axis=0).mean() / 5:
        return False
    gain = own.sum(axis=0)
    return surely_positive(gain, errors) and surely_positive(gain - share * gap, errors)


def candidates(lines: Array, rules: RuleSet) -> list[Line]:
    """The weightiest line, and then the pair that it is in."""
    means = lines.mean(axis=1)
    top = int(means.argmax())
    if top == THEIR_CONTRACT and means[CONTRACT] > NEARER * means[top]:
        top = CONTRACT
    if top == BAG_POINTS:
        return [LAST_POINTS]
    if rules.bags_pay and top in (OWN_BAGS, THEIR_BAGS):
        return [EXTRA_TRICKS]
    return [line for line in LINES if top in line.rows]


def of_one_row(rules: RuleSet) -> list[Line]:
    lines = [line for line in LINES if len(line.rows) == 1]
    if rules.bags_pay:
        return [EXTRA_TRICKS, *(line for line in lines if line.stake not in ABOUT_BAGS)]
    return lines


def line_of(reason: Reason) -> Line:
    """The line that the reason's stake is on."""
    lines = (line for line in (*LINES, EXTRA_TRICKS) if line.stake is reason.stake)
    return next(line for line in lines if line.seat in (0, reason.seat))


def figure(line: Line, results: Array) -> float:
    """The chance that the line goes our way, or its count of bags. Of two lines, our own."""
    means, row = results.mean(axis=0), line.rows[0]
    value = float(means[(MADE, MADE + 1, BAGS, BAGS + 1, *range(NIL_HELD, NIL_HELD + 4))[row]])
    return 1 - value if line.stake in (Stake.THEIR_CONTRACT, Stake.THEIR_NIL) else value
