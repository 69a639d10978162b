"""What must be so for each kind of reason to be true, read from its Danish sentence.

Nothing here may use the code that chooses reasons, nor the facts that it chooses from.
"""

from game.ai.reasons.claims import Kind
from tests.ai.conditions import bids, figures, match, nils, tricks
from tests.ai.conditions.position import Position

CONDITIONS = {
    kind: condition
    for module in (bids, figures, match, nils, tricks)
    for kind, condition in module.CONDITIONS.items()
}
ABOUT_BIDS = {*bids.CONDITIONS, *figures.ABOUT_BIDS, *match.ABOUT_BIDS}
_ABOUT_EITHER = {*figures.CONDITIONS, Kind.JUDGEMENT} - ABOUT_BIDS


def holds(view, reason):
    p, evidence = Position(view), reason.evidence
    moves = [move for move in (reason.move, reason.rival) if move is not None]
    return bool(
        (reason.kind in _ABOUT_EITHER or (reason.kind in ABOUT_BIDS) == view.board.bidding)
        and all(move in p.legal for move in moves)
        and reason.move != reason.rival
        and CONDITIONS[reason.kind](p, reason)
        and (not evidence or (evidence.move == reason.move and holds(view, evidence)))
    )
