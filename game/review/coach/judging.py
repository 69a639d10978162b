"""Judges one decision with Svær's search. Importing this loads the compiled search.

The advice and the comparison come from one study of the position, which knows nothing of the move
that was made. So they agree with each other, and are the same on a retry.
"""

from collections.abc import Collection
from dataclasses import replace
from hashlib import sha256

from game.ai.appraisal import Outcome, Study
from game.ai.match_odds import may_end
from game.ai.players import choose
from game.ai.reasons import Reason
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
from game.rules.cards import Card
from game.rules.moves import BLIND_NIL, Move, format_moves
from game.rules.round import RoundState

# As shares of what Svær spends: on the study, the verdict's reason, and each other move's.
EFFORT, REASON_EFFORT, OTHERS_EFFORT = 0.5, 0.5, 0.125
LEAST_GAIN = {Unit.POINTS: 8, Unit.MATCH: 5}  # for praise
SAME = {Unit.POINTS: 1.5, Unit.MATCH: 1}
NEAR_THE_TOP = 6  # points. Where the advice gives up more, points are not what it plays for
LEAST_ERRORS = 4  # standard errors


def choices(state: RoundState, seat: int) -> list[tuple[RoundState, Move]]:
    """Each position where the seat had a choice, with the move that it made, but no blind nil."""
    board = state.board
    turns = (
        (state.rewound(place), move)
        for place, (mover, move) in enumerate(zip(board.movers, board.moves, strict=True))
        if mover == seat and move != BLIND_NIL
    )
    return [(before, move) for before, move in turns if len(before.legal_moves()) > 1]


def judge(view: View, move: Move, tips: Collection[Move] = ()) -> Verdict:
    """The verdict on a move, always the same for one view and move.

    `tips` are those given in the view.
    """
    obvious = choose(Level.MEDIUM, view)
    study = TurnStudy(view, move, obvious)
    grade, unit = study.grade(move, obvious)
    own, advised = study.of(move), study.advice
    tipped = any(_same(own, study.of(tip)) for tip in tips)
    if tipped:
        grade = {Grade.MISTAKE: Grade.FINE, Grade.PRAISED: Grade.BEST}.get(grade, grade)
        advised = own if grade is Grade.BEST else advised
    praised = grade is Grade.PRAISED
    good, other = (own, study.of(obvious)) if praised else (advised, advised)
    verdict = Verdict(
        len(view.board.moves),
        move,
        grade,
        other.move,
        options=study.options(own, good, unit),
        unit=unit,
        tipped=tipped,
        aside=study.aside(good, unit),
    )
    if grade in (Grade.MISTAKE, Grade.PRAISED):
        verdict = _explained(verdict, study, good, other if praised else own)
    if verdict.is_worth_a_retry:
        return replace(verdict, options=tuple(map(study.as_an_answer, verdict.options)))
    return replace(verdict, options=verdict.comparison)


def _explained(verdict: Verdict, study: "TurnStudy", good: Outcome, bad: Outcome) -> Verdict:
    reason = study.reason(good, bad, verdict.unit, REASON_EFFORT)
    size = round(_gap(good, bad, verdict.unit))
    points, wins = (0, size) if verdict.unit is Unit.MATCH else (size, 0)
    theme = theme_of(reason)
    return replace(
        verdict, points=points, wins=wins, theme=theme, stake=reason.stake, reason=reason
    )


def _seed_of(view: View) -> int:
    """The study's seed, made from what the seat sees."""
    # Svær's own would make the coach agree with it by construction.
    seen = format_moves((*view.hand, *view.board.moves)), view.standing.turned(view.seat)
    return int.from_bytes(sha256(f"coach:{seen}".encode()).digest()[:4])


class TurnStudy:
    """One study of a turn. The moves in `closely` are looked at twice however poor they are."""

    def __init__(self, view: View, *closely: Move) -> None:
        self._study = Study(replace(view, seed=_seed_of(view)), EFFORT)
        self._reasons: dict[Outcome, Reason] = {}
        self.all = self._study.appraisal(*closely)
        self.of, self.advice = self.all.of, self.all.of(self.all.choice)
        self.units = self._units(may_end(view))

    def _units(self, at_stake: bool) -> list[Unit]:
        """The units in which the advice is at or near the top. The first is the usual one."""
        gives_up = _gap(self.all.best, self.advice, Unit.POINTS)
        for_it = _gap(self.advice, self.all.best, Unit.MATCH)
        if gives_up >= SAME[Unit.POINTS] and for_it >= SAME[Unit.MATCH]:
            return [Unit.MATCH]
        if gives_up > NEAR_THE_TOP and (at_stake or for_it >= 0):
            return [Unit.MATCH]
        return list(Unit) if at_stake else [Unit.POINTS]

    def grade(self, move: Move, obvious: Move) -> tuple[Grade, Unit]:
        """The move's grade, and the unit in which the gap weighs most, for the whole verdict."""
        own = self.of(move)
        costs = {unit: _clear(self.advice, own, unit, LEAST_COST) for unit in self.units}
        if any(costs.values()):
            return Grade.MISTAKE, max(costs, key=costs.__getitem__)
        gains = {unit: _clear(own, self.of(obvious), unit, LEAST_GAIN) for unit in self.units}
        heaviest = max(gains, key=gains.__getitem__)
        if gains[heaviest] and _gap(self.advice, own, heaviest) < SAME[heaviest]:
            return Grade.PRAISED, heaviest
        return Grade.BEST if _same(own, self.advice) else Grade.FINE, self.units[0]

    def options(self, own: Outcome, good: Outcome, unit: Unit) -> tuple[Option, ...]:
        """Every legal move, the best first. `good` wins a tie."""
        ranked = sorted(self.all.outcomes, key=lambda each: -_value(each, unit))
        gains = (Option(each.move, round(_gap(each, own, unit))) for each in ranked)
        return tuple(sorted(gains, key=lambda each: (-each.gain, each.move != good.move)))

    def as_an_answer(self, option: Option) -> Option:
        """The option with what is wrong with it, if anything, as Dine fejl runs no search."""
        outcome = self.of(option.move)
        costs = {unit: _gap(self.advice, outcome, unit) for unit in self.units}
        if all(cost < LEAST_COST[unit] for unit, cost in costs.items()):
            return option
        unit = max(costs, key=lambda unit: costs[unit] / BIG_MISTAKE[unit])
        return replace(option, fault=self.reason(self.advice, outcome, unit, OTHERS_EFFORT))

    def reason(self, good: Outcome, bad: Outcome, unit: Unit, effort: float) -> Reason:
        """Why `good` is better than `bad`. Equal cards share one reason."""
        run = replace(bad, move=good.move) if isinstance(bad.move, Card) else bad
        if run not in self._reasons:
            self._reasons[run] = self._study.why_better(
                good.move, bad.move, for_the_match=unit is Unit.MATCH, effort=effort
            )
        return replace(self._reasons[run], rival=bad.move)

    def aside(self, good: Outcome, unit: Unit) -> Aside:
        """Why the move on top of the comparison is not the one that the verdict holds up."""
        top = max(self.all.outcomes, key=lambda each: _value(each, unit))
        if _gap(top, good, unit) < SAME[unit]:
            return Aside.CLOSE
        if top.move in self.all.unusual:
            return Aside.UNUSUAL
        return Aside.MATCH if top.win_chance < good.win_chance else Aside.CLOSE


def _value(outcome: Outcome, unit: Unit) -> float:
    return outcome.points if unit is Unit.POINTS else 100 * outcome.win_chance


def _gap(good: Outcome, bad: Outcome, unit: Unit) -> float:
    return _value(good, unit) - _value(bad, unit)


def _same(first: Outcome, second: Outcome) -> bool:
    """Whether two moves have the very same outcome, as neighbours such as the 7 and the 8 do."""
    return replace(first, move=second.move) == second


def _clear(good: Outcome, bad: Outcome, unit: Unit, least: dict[Unit, int]) -> float:
    """The gap as a share of a big mistake. 0: small, within the noise, or paid for the match."""
    # Each error is of the gap to the advice, so their sum bounds that of the gap between them.
    errors = (each.error if unit is Unit.POINTS else 100 * each.win_error for each in (good, bad))
    gap, limit = _gap(good, bad, unit), max(least[unit], LEAST_ERRORS * sum(errors))
    return gap / BIG_MISTAKE[unit] if gap >= limit and good.win_chance >= bad.win_chance else 0
