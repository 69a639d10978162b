"""Whether a reason's event parts the two moves, and its stake carries half the gap."""

from collections import Counter
from dataclasses import replace

from game.ai.appraisal import Study
from game.ai.reasons.claims import Kind, Stake
from game.ai.reasons.sentences import ASIDES, LEVEL_IN_THE_MATCH, NO_GAIN, UNSEARCHED
from game.rules.cards import Card
from tests.ai.audit.events import EVENTS, Claim
from tests.ai.audit.layouts import Trial

FIRST_LOOK, SECOND_LOOK = 96, 1024  # batches of layouts
LEAST_SHARE = 0.1  # of the gain, that must arise where the event parts the moves
LARGE_POINTS, LARGE_WINS = 8, 0.05
HARM = 2  # points
UNMOVED = 0.03  # of a nil's chance

SINGLE_POINTS = "points", 0  # of extra tricks, which can decide a match
LINES = {
    Stake.CONTRACT: [("contract", 0)],
    Stake.THEIR_CONTRACT: [("contract", 1)],
    Stake.BOTH_CONTRACTS: [("contract", 0), ("contract", 1)],
    Stake.OWN_NIL: [("nil", 0)],
    Stake.PARTNERS_NIL: [("nil", 2)],
    Stake.BAGS: [("bags", 0)],
    Stake.THEIR_BAGS: [("bags", 1)],
    Stake.ALL_BAGS: [("bags", 0), ("bags", 1)],
    Stake.EXTRA_TRICKS: [("bags", 0), ("bags", 1), SINGLE_POINTS],
}


def foretells(reason):
    return (
        reason.rival is not None
        and not (reason.tie and reason.kind in UNSEARCHED)
        and bool(reason.kind in EVENTS or reason.stake or reason.for_the_match)
    )


def harms_its_aim(view, reason, seed="audit"):
    """For an aim that is not said to carry the gap: whether the rival serves it clearly better."""
    trial = Trial(view, seed)
    for batches in (FIRST_LOOK, SECOND_LOOK):
        lines = trial.lines(reason.move, reason.rival, batches)
        gain = sum(w * _on_its_lines(reason, a.ending, b.ending) for w, a, b in lines)
        if gain > -HARM * sum(weight for weight, *_ in lines):
            return False
    return True


def fault_in(view, reason, event=None, seed="audit"):
    """What is wrong, or None. What a first look faults gets a longer one, and that decides."""
    trial, event = Trial(view, seed), event or EVENTS.get(reason.kind)
    for batches in (FIRST_LOOK, SECOND_LOOK):
        lines = trial.lines(reason.move, reason.rival, batches)
        fault = (_in_one_line if _of_one_line(reason) else _in_stake)(reason, lines)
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
    points = abs(own.points - other.points) * (reason.kind not in LEVEL_IN_THE_MATCH)
    chances = own.win_chance, other.win_chance
    unsure = {Kind.AS_GOOD_AS_WON: min(chances) < 0.95, Kind.AS_GOOD_AS_LOST: max(chances) > 0.1}
    return wins >= LARGE_WINS or points >= LARGE_POINTS or unsure.get(reason.kind, False)


def _of_one_line(reason):
    """It does not say that the move is better, but what it does for its stake."""
    return reason.tie or reason.kind in ASIDES


def _lines_of(reason):
    return LINES.get(reason.stake, [("nil", reason.seat)])


def _in_one_line(reason, lines):
    total = sum(weight for weight, *_ in lines)
    if reason.kind is Kind.NIL_UNMOVED:
        held = ((w, *(not each.ending.won[reason.seat] for each in both)) for w, *both in lines)
        moved = abs(sum(weight * (first - second) for weight, first, second in held)) / total
        return f"the nil's chance moves by {moved:.0%}" if moved > UNMOVED else None
    gain = sum(w * _gain(reason, after.ending, instead.ending) for w, after, instead in lines)
    if (-gain if reason.kind is Kind.WORTH_THE_PRICE else gain) <= 0:
        return f"the stake gains {gain / total:.1f} points"
    return _in_assurance(reason, lines)


def _in_assurance(reason, lines):
    made = sum(weight for weight, after, _ in lines if after.ending.scores[0].made)
    share = made / sum(weight for weight, *_ in lines)
    return f"the contract holds in {share:.0%}" if reason.assured and share < 0.93 else None


def _on_its_lines(reason, first, second):
    return sum(first.lines.get(at, 0) - second.lines.get(at, 0) for at in _lines_of(reason))


def _gain(reason, first, second):
    if _of_one_line(reason):
        return _on_its_lines(reason, first, second)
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
            most = max(gaps, key=lambda line: gaps[line] * gain)
            gaps = {most if gaps[most] * gain > 0 else SINGLE_POINTS: gain}
        shares.update({line: weight * gap for line, gap in gaps.items()})
    if (gap := shares.total()) <= 0:
        return "the move gains nothing"
    if reason.stake:
        named = [shares[line] for line in _lines_of(reason)]
        named = [sum(named)] if reason.stake is Stake.EXTRA_TRICKS else named  # either will do
        if reason.also and reason.also.kind is Kind.ALSO_GAINS and not reason.for_the_match:
            named.append(sum(shares[line] for line in _lines_of(reason.also)))
        if sum(named) < gap / 2 or min(named) <= 0:
            return f"the stake carries {sum(named) / gap:.0%} of the gap"
    return _in_assurance(reason, lines)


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
