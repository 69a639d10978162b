"""Measures one seat's moves in a round. Importing this loads the compiled search."""

from collections import Counter
from collections.abc import Iterable

from game.ai.losses import loss_of
from game.ai.view import View
from game.review.coach.verdicts import LEAST_COST, Unit, theme_of
from game.rules.moves import Move
from stats.strength.figures import RoundLoss


def measure(turns: Iterable[tuple[View, Move]]) -> RoundLoss:
    bid = cards = usual = 0.0
    habits: Counter[str] = Counter()
    for view, move in turns:
        loss = loss_of(view, move)
        if view.board.bidding:
            bid = loss.own
        else:
            cards, usual = cards + loss.own, usual + loss.usual
        if loss.reason and loss.own >= LEAST_COST[Unit.POINTS]:
            habits[theme_of(loss.reason).value] += round(loss.own)
    return RoundLoss(bid, cards, usual, dict(habits))
