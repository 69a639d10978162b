"""Whether a reason's event parts the two moves, and its stake carries half the gap."""

from collections import Counter
from dataclasses import replace

from game.ai.appraisal import Study
from game.ai.reasons.claims import Kind, Stake
from game.ai.reasons.sentences import NO_GAIN
from game.rules.cards import Card
from tests.ai.audit.events import EVENTS, Claim
from tests.ai.audit.layouts import Trial

FIRST_LOOK, SECOND_LOOK = 96, 1024  # batches of layouts
LEAST_SHARE = 0.1  # of the gain, that must arise where the event parts the moves
LARGE_POINTS, LARGE_WINS = 8, 0.05

LINES = {
    Stake.CONTRACT: [("contract", 0)],
    Stake.THEIR_CONTRACT: [("contract", 1)],
    Stake.BOTH_CONTRACTS: [("contract", 0), ("contract", 1)],
    Stake.OWN_NIL: [("nil", 0)],
    Stake.PARTNERS_NIL: [("nil", 2)],
    Stake.BAGS: [("bags", 0)],
    Stake.THEIR_BAGS: [("bags", 1)],
    Stake.ALL_BAGS: [("bags", 0), ("bags", 1)],
    Stake.EXTRA_TRICKS: [("bags", 0), ("bags", 1)],
}


def foretells(reason):
    return (
        reason.rival is not None
        and not reason.tie
        and bool(reason.kind in EVENTS or reason.stake or reason.for_the_match)
    )


def fault_in(view, reason, event=None, seed="audit"):
    """What is wrong, or None. What a first look faults gets a longer one, and that decides."""
    trial, event = Trial(view, seed), event or EVENTS.get(reason.kind)
    for batches in (FIRST_LOOK, SECOND_LOOK):
        lines = trial.lines(reason.move, reason.rival, batches)
        fault = _in_stake(reason, lines)
        if event and isinstance(reason.move, Card):
            fault = fault or _in_event(Claim(trial.view, reason), event, reason, lines)
        if not fault or trial.is_exhaustive:
            break
    return fault


def understates(view, reason):
    """Whether a gap that is called small, or none, is large on fresh layouts."""
    if not (reason.tie or reason.kind in (*NO_GAIN, Kind.SLIGHT)):
        return False
    appraisal = Study(replace(view, seed=view.seed + 1)).appraisal(reason.move, reason.rival)
    own, other = appraisal.of(reason.move), appraisal.of(reason.rival)
    wins = abs(own.win_chance - other.win_chance)
    points = abs(own.points - other.points) * (reason.kind is not Kind.LEVEL_FOR_THE_MATCH)
    return wins >= LARGE_WINS or points >= LARGE_POINTS


def _gain(reason, first, second):
    return first.chance - second.chance if reason.for_the_match else first.points - second.points


def _in_stake(reason, lines):
    endings, shares = Counter(), Counter()
    for weight, after, instead in lines:
        endings[after.ending, instead.ending] += weight
    for (first, second), weight in endings.items():
        gaps = {line: first.lines[line] - second.lines[line] for line in first.lines}
        if reason.for_the_match:  # all of its gain goes to the line that moves most that way
            gain = _gain(reason, first, second)
            for line in first.penalties:
                gaps[line] += first.penalties[line] - second.penalties[line]
            gaps = {max(gaps, key=lambda line: gaps[line] * gain): gain}
        shares.update({line: weight * gap for line, gap in gaps.items()})
    if (gap := shares.total()) <= 0:
        return "the move gains nothing"
    made = sum(weight for (first, _), weight in endings.items() if first.scores[0].made)
    if reason.assured and made < 0.93 * endings.total():
        return f"the contract holds in {made / endings.total():.0%}"
    if reason.stake:
        named = [shares[line] for line in LINES.get(reason.stake, [("nil", reason.seat)])]
        named = [sum(named)] if reason.stake is Stake.EXTRA_TRICKS else named  # either will do
        if sum(named) < gap / 2 or min(named) <= 0:
            return f"the stake carries {sum(named) / gap:.0%} of the gap"
    return None


def _in_event(claim, event, reason, lines):
    gained = parted = overall = 0
    for weight, after, instead in lines:
        parts = event(claim, after, instead)
        parts = weight * ((parts > 0) - (parts < 0))
        gain = max(_gain(reason, after.ending, instead.ending), 0)
        gained, parted, overall = gained + weight * gain, parted + parts * gain, overall + parts
    if overall <= 0 or parted < LEAST_SHARE * gained:
        return f"the event parts the moves for {parted / gained:.0%} of the gain"
    return None
