"""Judges one decision with Svær's search. Importing this loads the compiled search.

A quick look clears most moves. Whatever it would criticise or praise is looked at again on fresh
layouts, and only that second look counts, so picking the worst of many noisy figures adds no bias.
"""

from collections.abc import Collection
from dataclasses import replace
from hashlib import sha256

from game.ai.appraisal import Appraisal, Outcome, appraise
from game.ai.match_odds import may_end
from game.ai.players import choose
from game.ai.reasons import Voice, say
from game.ai.reasons.searched import for_contrast
from game.ai.view import Level, View
from game.review.coach.verdicts import (
    BIG_MISTAKE,
    LEAST_COST,
    Aside,
    Grade,
    Option,
    Unit,
    Verdict,
    theme_of,
)
from game.rules.moves import Move
from game.rules.names import AMONG_COMPUTERS, Names
from game.rules.round import RoundState

# As shares of what Svær spends on a move of its own.
QUICK_EFFORT, CLOSE_EFFORT = 0.2, 0.8
LEAST_GAIN = {Unit.POINTS: 8, Unit.MATCH: 5}  # for praise
SAME = {Unit.POINTS: 1.5, Unit.MATCH: 1}
LEAST_ERRORS = 4  # standard errors
# The quick look passes on whatever reaches this share of those limits.
SUSPICION = 0.5
MOST_OPTIONS = 6


def choices(state: RoundState, seat: int) -> list[tuple[RoundState, Move]]:
    """Each position where the seat had a choice, with the move that it made."""
    board = state.board
    turns = (
        (state.rewound(place), move)
        for place, (mover, move) in enumerate(zip(board.movers, board.moves, strict=True))
        if mover == seat
    )
    return [(before, move) for before, move in turns if len(before.legal_moves()) > 1]


def judge(
    view: View, move: Move, names: Names = AMONG_COMPUTERS, tips: Collection[Move] = ()
) -> Verdict:
    """The same view and move always get the same verdict. `tips` are those given in the view."""
    obvious = choose(Level.MEDIUM, view)
    look = Look(view, move, QUICK_EFFORT)
    first_grade, _ = look.grade(move, obvious, SUSPICION)
    if first_grade in (Grade.MISTAKE, Grade.PRAISED):
        look = Look(view, move if first_grade is Grade.MISTAKE else obvious, CLOSE_EFFORT)
    grade, unit = look.grade(move, obvious, 1)
    own, advised = look.of(move), look.advice(unit)
    tipped = any(_same(own, look.of(tip)) for tip in tips)
    if tipped:
        grade = {Grade.MISTAKE: Grade.FINE, Grade.PRAISED: Grade.BEST}.get(grade, grade)
        advised = own if grade is Grade.BEST else advised
    praised = grade is Grade.PRAISED
    good, other = (own, look.of(obvious)) if praised else (advised, advised)
    verdict = Verdict(
        len(view.board.moves),
        move,
        grade,
        other.move,
        options=look.options(own, good, other, unit),
        unit=unit,
        tipped=tipped,
        aside=look.aside(good, unit),
    )
    if grade not in (Grade.MISTAKE, Grade.PRAISED):
        return verdict
    return _explained(verdict, view, good, other if praised else own, names)


def _explained(verdict: Verdict, view: View, good: Outcome, bad: Outcome, names: Names) -> Verdict:
    for_the_match = verdict.unit is Unit.MATCH
    reason = for_contrast(view, good, bad, for_the_match=for_the_match)
    text = say(reason, Voice.to_player(names))
    if reason.evidence and verdict.is_mistake:  # it tells of a card that was not played
        text = f"Tanken bag: {text}"
    size = round(_gap(good, bad, verdict.unit))
    points, wins = (0, size) if for_the_match else (size, 0)
    return replace(verdict, points=points, wins=wins, theme=theme_of(reason), reason=text)


class Look:
    """One appraisal of a turn. `move` is looked at closely however poor it is."""

    def __init__(self, view: View, move: Move, effort: float) -> None:
        # Svær's own seed would give its own layouts, and the coach would agree by construction.
        seed = int.from_bytes(sha256(f"coach:{view.seed}:{effort}".encode()).digest()[:4])
        self.all: Appraisal = appraise(replace(view, seed=seed), must_include=move, effort=effort)
        self.units = list(Unit) if may_end(view) else [Unit.POINTS]
        self.of, self.choice = self.all.of, self.all.of(self.all.choice)

    def advice(self, unit: Unit) -> Outcome:
        """Svær's choice, unless this look has found a move that is plainly better still."""
        better = (
            each
            for each in self.all.outcomes
            if _gap(each, self.choice, unit) >= SAME[unit] and not self._objection(each)
        )
        return max(better, key=lambda each: _value(each, unit), default=self.choice)

    def grade(self, move: Move, obvious: Move, strictness: float) -> tuple[Grade, Unit]:
        """With the unit in which the gap weighs most, so that the whole verdict can use it."""
        own = self.of(move)
        costs = {u: _clear(self.advice(u), own, u, LEAST_COST, strictness) for u in self.units}
        if any(costs.values()):
            return Grade.MISTAKE, max(costs, key=costs.__getitem__)
        unit = self._calm_unit()
        gains = {u: _clear(own, self.of(obvious), u, LEAST_GAIN, strictness) for u in self.units}
        heaviest = max(gains, key=gains.__getitem__)
        behind = _gap(self.advice(heaviest), own, heaviest)
        if gains[heaviest] and behind < SAME[heaviest] / strictness:
            return Grade.PRAISED, heaviest
        return Grade.BEST if _same(own, self.advice(unit)) else Grade.FINE, unit

    def options(
        self, own: Outcome, good: Outcome, other: Outcome, unit: Unit
    ) -> tuple[Option, ...]:
        """The best few moves, always with those that the verdict names. `good` wins a tie."""
        named = {own.move, good.move, other.move}
        ranked = sorted(self.all.outcomes, key=lambda each: -_value(each, unit))
        shown = sorted(ranked, key=lambda each: each.move not in named)[:MOST_OPTIONS]
        gains = (Option(each.move, round(_gap(each, own, unit))) for each in shown)
        return tuple(sorted(gains, key=lambda each: (-each.gain, each.move != good.move)))

    def aside(self, good: Outcome, unit: Unit) -> Aside:
        """Why the move on top of the comparison is not the one that the verdict holds up."""
        top = max(self.all.outcomes, key=lambda each: _value(each, unit))
        return (_gap(top, good, unit) >= SAME[unit] and self._objection(top)) or Aside.CLOSE

    def _objection(self, outcome: Outcome) -> Aside | None:
        if outcome.move in self.all.unusual and outcome.move != self.choice.move:
            return Aside.UNUSUAL
        return Aside.MATCH if outcome.win_chance < self.choice.win_chance else None

    def _calm_unit(self) -> Unit:
        """Points, unless Svær gives some up for the match."""
        best, choice = self.all.best, self.choice
        gives_up = _gap(best, choice, Unit.POINTS) >= SAME[Unit.POINTS]
        for_it = _gap(choice, best, Unit.MATCH) >= SAME[Unit.MATCH]
        return self.units[-1] if gives_up and for_it else Unit.POINTS


def _value(outcome: Outcome, unit: Unit) -> float:
    return outcome.points if unit is Unit.POINTS else 100 * outcome.win_chance


def _gap(good: Outcome, bad: Outcome, unit: Unit) -> float:
    return _value(good, unit) - _value(bad, unit)


def _same(first: Outcome, second: Outcome) -> bool:
    """Neighbouring cards, such as the 7 and the 8, have one and the same outcome."""
    return replace(first, move=second.move) == second


def _clear(
    good: Outcome, bad: Outcome, unit: Unit, least: dict[Unit, int], strictness: float
) -> float:
    """The gap as a share of a big mistake. 0: small, within the noise, or paid for the match."""
    # Each error is of the gap to the best move, so their sum bounds that of the gap between them.
    errors = (each.error if unit is Unit.POINTS else 100 * each.win_error for each in (good, bad))
    gap, limit = _gap(good, bad, unit), max(least[unit], LEAST_ERRORS * sum(errors))
    clear = gap >= strictness * limit and good.win_chance >= bad.win_chance
    return gap / BIG_MISTAKE[unit] if clear else 0
