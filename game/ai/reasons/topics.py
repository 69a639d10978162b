"""What the kinds of reason speak of, so that a tip says each thing once."""

from game.ai.reasons.claims import AGAINST_THE_RIVAL, Kind, Reason
from game.ai.reasons.sentences import NO_EVENT

# These would fit any card but the rival.
SILENT = {*AGAINST_THE_RIVAL, *NO_EVENT, Kind.LEAD_TO_PARTNER} - {Kind.LOW_AGAINST_NIL}
HEDGES = {Kind.LEVEL, Kind.SLIGHT, Kind.NIL_UNMOVED}

GOING_OVER = {Kind.GOES_OVER, Kind.GOES_JUST_OVER, Kind.GOES_OVER_A_NIL, Kind.RUFFS}
COVERING = {Kind.COVER, Kind.COVER_AHEAD, Kind.COVERS, Kind.LEADS_TO_A_VOID, Kind.LET_NIL_SHED}
PRESSING = {Kind.PRESS, Kind.LOW_AGAINST_NIL, Kind.STAY_UNDER_NIL, Kind.NO_RUFF_OF_NIL}
PRESSING |= {Kind.LEAVE_TO_NIL, Kind.PLAYS_LOW, Kind.STAYS_UNDER, Kind.UNDERPLAYS, Kind.WEAR_DOWN}
NOT_TRUMPING = {Kind.KEEP_TRUMP, Kind.DISCARD_FOR_TRUMPS, Kind.TRUST_PARTNER, Kind.LET_PARTNER_RUFF}

WHO_TAKES_THE_TRICK = {
    *GOING_OVER,
    *(Kind.TAKE, Kind.FIGHT, Kind.TRUMP, Kind.TRUMP_HIGH, Kind.HELP_PARTNER, Kind.TAKE_FROM_NIL),
    *(Kind.CASH, Kind.WIN_CHEAPLY, Kind.WIN_HIGH, Kind.LEAD_FOR_NIL, Kind.LEAD_TO_PRESS),
    *(Kind.RUFFS_HIGH, Kind.THIRD_HAND_HIGH, Kind.FINESSES, Kind.TAKES_IN_TIME),
    *(Kind.LEADS_THE_BEST, Kind.LEADS_INTO_A_RUFF, Kind.COVER, Kind.COVER_AHEAD, Kind.COVERS),
    *(Kind.DRAW_TRUMPS, Kind.LEADS_TRUMPS, Kind.DRIVE_OUT, Kind.SECOND_HAND_LOW, Kind.PRESS),
    *(Kind.LEAVE_TO_PARTNER, Kind.LET_PARTNER_RUFF, Kind.LEAD_FOR_RUFF, Kind.LEAD_TO_PARTNER),
}
THE_PARTNERS_CARD = {
    *(Kind.PARTNER_AHEAD, Kind.PARTNER_IS_AHEAD, Kind.PARTNER_HIGHEST, Kind.PARTNERS_TRICK),
    *(Kind.LEVEL_BEHIND, Kind.LEAVE_TO_PARTNER, Kind.TRUST_PARTNER),
    *(Kind.TAKES_THE_LEAD, Kind.LEAD_TO_PRESS),
}
THE_CONTRACT = {Kind.TRICKS_LACK, Kind.CONTRACT_IS_MADE, Kind.CONTRACT_IS_LOST}
A_NIL = {Kind.COVERS, Kind.KEEPS_COVER, Kind.SAVES_COVER, Kind.GOES_OVER_A_NIL, Kind.NIL_UNMOVED}

# Two of one set would say the same, or seem to contradict each other.
CLASHES = (
    {Kind.KEEP, Kind.KEEP_COVER, Kind.KEEPS_COVER, Kind.KEEPS_A_SURE_TRICK},
    {Kind.KEEP, Kind.KEEP_COVER, Kind.FINESSES, Kind.SECOND_HAND_LOW},
    {Kind.KEEP_COVER, Kind.KEEPS_COVER, Kind.SAVES_COVER},
    {Kind.KEEP_TO_PRESS, Kind.KEEP_LOW, Kind.KEEPS_A_LOW},
    {Kind.RUFFS_HIGH, Kind.TRUMP_HIGH},
    {Kind.PLAYS_LOW, Kind.LOW_AGAINST_NIL, Kind.UNDERPLAYS, Kind.GOES_JUST_OVER},
    {Kind.UNDERPLAYS, Kind.NO_ESCAPE},
    {Kind.LEAD_TO_PARTNER, Kind.LEADS_TRUMPS},
    {Kind.RIVAL_RUFFED, Kind.LEADS_PAST_A_RUFF},
    {Kind.RIVAL_RUFFED, Kind.SECOND_HAND_LOW},
    {Kind.COVER, Kind.WIN_HIGH, Kind.AVOID_LEAD, *GOING_OVER},
    {Kind.LEAD_TO_PRESS, Kind.TRUMP, *GOING_OVER},
    {Kind.HELP_PARTNER, Kind.TAKES_THE_LEAD, Kind.THIRD_HAND_HIGH},
    {Kind.EXIT, Kind.LEADS_THE_BEST},
    {Kind.SAVES_COVER, Kind.SAVES_TRUMPS},
    {Kind.SHED_RESCUER, Kind.KEEPS_A_LOW, Kind.PLAYS_LOW},
    {Kind.LEVEL_BEHIND, Kind.PARTNER_IS_AHEAD},
    {Kind.RUFF_LATER, Kind.DRIVE_OUT, Kind.SAVES_TRUMPS},
    {Kind.DRAW_TRUMPS, Kind.DRAW_RESCUER, Kind.LEADS_TRUMPS},
    {Kind.KEEP_TRUMP, Kind.SECOND_HAND_DISCARDS},
    {Kind.LED_INTO, Kind.PARTNER_AHEAD, Kind.PARTNER_HIGHEST},
    {Kind.SECOND_HAND_DISCARDS, Kind.TRUST_PARTNER, Kind.LET_PARTNER_RUFF, Kind.LEAVE_TO_PARTNER},
)


def clashes(reason: Reason, more: Reason) -> bool:
    others = {each.kind for each in reason.told} - {more.kind}
    return any(more.kind in alike and others & alike for alike in CLASHES)
