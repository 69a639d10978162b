"""Which of two events, that both part the same two cards, are worth telling together."""

from collections.abc import Sequence

from game.ai.reasons.claims import AGAINST_THE_RIVAL, Kind, Reason

PREPARING = {Kind.RUFF_LATER, Kind.DRAW_TRUMPS, Kind.DRIVE_OUT, Kind.DRAW_RESCUER}
FOR_THE_LEAD = PREPARING | {Kind.CASH, Kind.LEAD_FOR_RUFF, Kind.LEAD_TO_PARTNER}
FOR_THE_LEAD |= {Kind.PRESS, Kind.COVER_AHEAD, Kind.LET_NIL_SHED, Kind.SHED, Kind.GET_BEATEN}
FOR_THE_LEAD |= {Kind.LEADS_THE_BEST, Kind.LEADS_A_SEQUENCE, Kind.LEADS_TRUMPS}
FOR_THE_LEAD |= {Kind.LEADS_A_SINGLETON, Kind.LEADS_A_DOUBLETON, Kind.LEADS_FROM_EQUALS}
LEAVING_THE_TRICK = {Kind.LET_PARTNER_RUFF, Kind.LEAVE_TO_PARTNER, Kind.TRUST_PARTNER}
WHEN_FOLLOWING = {
    Kind.DISCARD_LATER: {Kind.SHED},
    Kind.KEEP_TRUMP: LEAVING_THE_TRICK,
    Kind.DISCARD_FOR_TRUMPS: {*LEAVING_THE_TRICK, Kind.LED_INTO},
}


def second_purpose(first: Reason, others: Sequence[Reason], *, leads: bool) -> Reason | None:
    if leads:
        wanted = FOR_THE_LEAD if first.kind in AGAINST_THE_RIVAL else PREPARING
    else:
        wanted = WHEN_FOLLOWING.get(first.kind, set())
    return next((r for r in others if r.kind in wanted and r.kind is not first.kind), None)
