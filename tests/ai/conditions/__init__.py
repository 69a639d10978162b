"""What must be so for the visible facts in a reason to be true, read from its Danish sentence.

Nothing here may use the code that chooses reasons, nor the facts that it chooses from. What a
reason foretells is for `tests/ai/audit`.
"""

from game.ai.reasons.claims import Stake
from tests.ai.conditions import bids, cards
from tests.ai.conditions.position import ME, OPPONENTS, PARTNER, THEM, US, Position

CONDITIONS = bids.CONDITIONS | cards.CONDITIONS


def lacks(p, r):
    counts = p.bids[ME] > 0 == p.bids[PARTNER] or not r.alone
    # Let tries on when the contract is lost, and its reason has no rival.
    return counts and r.count == p.need(US) > 0 and (p.open(US) or r.rival is None)


# Each must still be at stake.
STAKES = {
    Stake.CONTRACT: lacks,
    Stake.THEIR_CONTRACT: lambda p, r: p.open(THEM),
    Stake.BOTH_CONTRACTS: lambda p, r: p.open(US) and p.open(THEM),
    Stake.OWN_NIL: lambda p, r: p.nil(ME),
    Stake.PARTNERS_NIL: lambda p, r: r.seat == PARTNER and p.nil(PARTNER),
    Stake.THEIR_NIL: lambda p, r: r.seat in OPPONENTS and p.nil(r.seat),
}


def holds(view, reason):
    p = Position(view)
    moves = [move for move in (reason.move, reason.rival) if move is not None]
    stake = None if view.board.bidding else STAKES.get(reason.stake)
    checks = filter(None, (CONDITIONS.get(reason.kind), stake))
    legal = all(move in p.legal for move in moves) and reason.move != reason.rival
    return legal and all(check(p, reason) for check in checks)
