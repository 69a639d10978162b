"""Adds a finished round to its match's totals, so that statistics need replay nothing."""

from game.models import Pov
from game.rules.board import Board
from game.rules.moves import NIL
from game.rules.seats import VIEWER
from game.services.store import Changes


def with_round(pov: Pov, board: Board) -> Changes:
    """The totals once the round has ended as `board`. Store them when the round is final."""
    board = board.turned(pov.seat)
    ours, _ = pov.standing_before.score(board)
    bid, won = board.bids[VIEWER] or NIL, board.won[VIEWER]
    nil = bid == NIL
    additions = {
        "rounds_played": 1,
        "contracts_bid": ours.contract > 0,
        "contracts_made": ours.contract > 0 and ours.made,
        "bags_taken": ours.new_bags,
        "nils_bid": nil,
        "nils_made": nil and won == 0,
        "tricks_bid": bid,
        "tricks_taken": 0 if nil else won,
        "rounds_under_bid": won < bid,
        "rounds_over_bid": not nil and won > bid,
    }
    score_us, score_them = pov.standing_before.after(board).scores
    totals = {name: getattr(pov.match, name) + more for name, more in additions.items()}
    return {**totals, "score_us": score_us, "score_them": score_them}
