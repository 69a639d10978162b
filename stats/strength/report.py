"""What Statistik and a match's end sheet show of Spillestyrke."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import neg
from typing import NamedTuple
from uuid import UUID

from game.ai.view import Level
from game.common.charts import LineChart, Series, line_chart, percent
from game.common.links import Link
from game.learn.training import training_for
from game.review.coach.verdicts import Theme
from game.review.themes import Advice, advice_on
from stats.strength import queries, services
from stats.strength.figures import (
    LATEST_ROUNDS,
    LEAST_ROUNDS,
    LEVELS,
    TOP,
    Estimate,
    RoundLoss,
    Strength,
    strength_of,
)

STEP, FURTHEST_BACK = 10, 200  # rounds, in the chart
LEAST_FOR_A_TREND = 40  # rounds, as two halves are compared
LEAST_FOR_A_HABIT = 3  # rounds in which it shows
LET_LIES_AT = 0.35  # of the way along a scale that ends with Svær


class Scale(NamedTuple):
    """An estimate drawn on a scale, among the levels' marks.

    Places are percentages, as text. A loss that lies beyond the scale stands at its end.
    """

    change: int  # to the figure
    at: str
    start: str  # of the uncertainty
    width: str
    marks: list[tuple[str, str, int]]  # each level's place, name and figure


class Habit(NamedTuple):
    advice: Advice
    rounds: int
    training: Link


@dataclass(frozen=True)
class Report:
    losses: Sequence[RoundLoss]  # newest first
    waiting: int  # rounds that are yet to be measured

    @property
    def missing(self) -> int:
        """Rounds to play before there is a figure."""
        return max(LEAST_ROUNDS - len(self.losses) - self.waiting, 0)

    @cached_property
    def strength(self) -> Strength | None:
        return self._as_of(0) if len(self.losses) >= LEAST_ROUNDS else None

    @cached_property
    def scales(self) -> dict[str, Scale]:
        total, bids, cards, _ = self._as_of(0)
        shown = total._replace(loss=bids.points + cards.points)
        return {
            "total": _scale(shown, [sum(each) for each in LEVELS], lambda loss: TOP - loss),
            "bids": _scale(bids, [each.bid for each in LEVELS]),
            "cards": _scale(cards, [each.cards for each in LEVELS]),
        }

    @cached_property
    def history(self) -> list[tuple[str, Strength]]:
        """The figure as it stood at every tenth round, oldest first. Empty until it says much."""
        if len(self.losses) < LEAST_FOR_A_TREND or self.waiting > 1:
            return []
        backs = range(0, min(len(self.losses) - LEAST_ROUNDS, FURTHEST_BACK) + 1, STEP)
        return [(f"For {n} runder siden" if n else "Nu", self._as_of(n)) for n in reversed(backs)]

    @property
    def chart(self) -> LineChart:
        levels = zip(Level, LEVELS, strict=True)
        marks: dict[float, str] = {TOP - sum(loss): level.danish for level, loss in levels}
        first, *between, last = (name for name, _ in self.history)
        return line_chart(
            "Din spillestyrke over tid. Tallene står i tabellen nedenfor.",
            [first, *("" for _ in between), last],  # a phone has no room for more
            [Series("Spillestyrke", [strength.figure for _, strength in self.history])],
            span=(min(marks) - 10, TOP),
            marks=marks,
        )

    @property
    def compared(self) -> int:
        return min(len(self.losses) // 2, LATEST_ROUNDS)

    @cached_property
    def change(self) -> int:
        """The `Strength.change_since` between the chart's two ends, with no round in both."""
        later, earlier = self.losses[: self.compared], self.losses[-self.compared :]
        return strength_of(later).change_since(strength_of(earlier))

    @cached_property
    def habit(self) -> Habit | None:
        """The costliest kind of loss that keeps coming back."""
        points, rounds = Counter[str](), Counter[str]()
        for each in self.losses[:LATEST_ROUNDS]:
            points.update(each.habits)
            rounds.update(each.habits.keys())
        # OTHER is no habit: its losses have nothing in common.
        named = (Theme(name) for name, _ in points.most_common() if name != Theme.OTHER)
        theme = next((each for each in named if rounds[each] >= LEAST_FOR_A_HABIT), None)
        return Habit(advice_on(theme), rounds[theme], training_for(theme)) if theme else None

    def _as_of(self, rounds_back: int) -> Strength:
        return strength_of(self.losses[rounds_back : rounds_back + LATEST_ROUNDS])


class OfMatch(NamedTuple):
    strength: Strength | None  # of the rounds that count
    waiting: bool


def of_player(player_id: UUID) -> Report:
    if waiting := len(queries.unmeasured(player_id)):
        services.remind(player_id)
    return Report(queries.losses(player_id, FURTHEST_BACK + LATEST_ROUNDS), waiting)


def of_match(player_id: UUID, match_id: UUID) -> OfMatch:
    if any(pov.match.pk == match_id for pov in queries.unmeasured(player_id)):
        services.remind(player_id)
        return OfMatch(None, waiting=True)
    losses = queries.losses(player_id, LATEST_ROUNDS, seat__match=match_id)
    return OfMatch(strength_of(losses) if losses else None, waiting=False)


def _scale(estimate: Estimate, levels: list[int], figure: Callable[[int], int] = neg) -> Scale:
    length = levels[0] / (1 - LET_LIES_AT)

    def along(loss: float) -> float:
        return length - min(max(loss, 0), length)

    start, end = (along(estimate.points + sign * estimate.give_or_take) for sign in (1, -1))
    marks = [
        (percent(along(loss), length), level.danish, figure(loss))
        for level, loss in zip(Level, levels, strict=True)
    ]
    places = along(estimate.points), start, end - start
    at, from_, width = (percent(each, length) for each in places)
    return Scale(-estimate.points, at, from_, width, marks)
