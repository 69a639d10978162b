"""Splits the gap between two moves into the lines of the score sheet, to find what it is about."""

from typing import NamedTuple

from game.ai.appraisal import Outcome
from game.ai.match_odds import bag_price
from game.ai.view import View
from game.review.coach.verdicts import Theme
from game.rules.moves import NIL
from game.rules.scoring import NIL_POINTS, POINTS_A_TRICK
from game.rules.seats import SEATS, left_of, pair_of

_NIL_THEMES = (Theme.OWN_NIL, Theme.THEIR_NIL, Theme.PARTNERS_NIL, Theme.THEIR_NIL)


class Stake(NamedTuple):
    """One line: a chance or a count of bags after the good and the bad move, and the gain."""

    theme: Theme
    owner: int  # whose contract, nil or bags, counted clockwise from the mover
    good: float
    bad: float
    points: float


def card_stakes(view: View, good: Outcome, bad: Outcome) -> list[Stake]:
    """The lines on which two cards differ, those that speak most for the good one first."""
    bids = view.board.bids

    def contract_swing(seat: int) -> int:
        return 2 * POINTS_A_TRICK * sum(bid or NIL for bid in bids[pair_of(seat) :: 2])

    def bag_cost(seat: int) -> float:
        return bag_price(view.standing, view.target, pair_of(seat))

    ours, theirs = contract_swing(view.seat), -contract_swing(left_of(view.seat))
    lines = [
        (Theme.CONTRACT, 0, good.contract_chance, bad.contract_chance, ours),
        (Theme.THEIR_CONTRACT, 1, good.their_contract_chance, bad.their_contract_chance, theirs),
        (Theme.BAGS, 0, good.bags, bad.bags, -bag_cost(view.seat)),
        (Theme.BAGS, 1, good.their_bags, bad.their_bags, bag_cost(left_of(view.seat))),
    ]
    for owner in SEATS:
        seat = left_of(view.seat, owner)
        after_good, after_bad = good.nil_chances[seat], bad.nil_chances[seat]
        if after_good is not None and after_bad is not None:
            swing = 2 * NIL_POINTS * (-1 if pair_of(owner) else 1)
            lines.append((_NIL_THEMES[owner], owner, after_good, after_bad, swing))
    stakes = (Stake(theme, owner, a, b, (a - b) * worth) for theme, owner, a, b, worth in lines)
    return sorted(stakes, key=lambda stake: -stake.points)


def bid_theme(good: int, bad: int) -> Theme:
    if NIL in (good, bad):
        return Theme.BOLD_NIL if bad == NIL else Theme.MISSED_NIL
    return Theme.HIGH_BID if bad > good else Theme.LOW_BID
