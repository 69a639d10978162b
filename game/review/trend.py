"""The coach's part of Statistik: whether the cost a round is falling, and the commonest mistake."""

from collections import Counter
from collections.abc import Sequence
from math import ceil, sqrt
from statistics import fmean, variance
from typing import NamedTuple

from game.common.charts import LineChart, Series, line_chart, percent
from game.review.coach.verdicts import Theme
from game.review.themes import Advice, advice_on

MOST_ROUNDS = 200
LEAST_FOR_A_TREND = 6
MOST_POINTS = 10
MOST_KINDS = 4
# Halves that differ by fewer standard errors than this are called level.
CLEAR_CHANGE = 1.5


class ThemeCount(NamedTuple):
    advice: Advice
    times: int
    width: str


class Trend:
    """A player's mistakes over time, from each analysed round's cost and themes, oldest first."""

    def __init__(self, results: Sequence[tuple[int, str]]) -> None:
        self.costs = [cost for cost, _ in results]
        self.rounds = len(results)
        self.mean = round(fmean(self.costs))
        self.half = self.rounds // 2
        self.missing = max(0, LEAST_FOR_A_TREND - self.rounds)
        counts = Counter(theme for _, themes in results for theme in themes.split())
        commonest = counts.most_common(MOST_KINDS)
        self.kinds = [
            ThemeCount(advice_on(Theme(theme)), times, percent(times, commonest[0][1]))
            for theme, times in commonest
        ]

    @property
    def earlier(self) -> int:
        return round(fmean(self.costs[: -self.half]))

    @property
    def later(self) -> int:
        return round(fmean(self.costs[-self.half :]))

    @property
    def direction(self) -> str:
        """One of "falling", "rising" and "level"."""
        halves = self.costs[: -self.half], self.costs[-self.half :]
        noise = sqrt(sum(variance(half) / len(half) for half in halves))
        if abs(self.later - self.earlier) <= CLEAR_CHANGE * noise:
            return "level"
        return "falling" if self.later < self.earlier else "rising"

    @property
    def groups(self) -> list[tuple[str, int]]:
        """The rounds in equal runs, but for a shorter first one, with the mean cost of each."""
        size = ceil(self.rounds / MOST_POINTS)
        runs = [(max(0, end - size), end) for end in range(self.rounds, 0, -size)][::-1]
        return [
            (f"{start + 1}–{end}" if end - start > 1 else str(end), self._mean(start, end))
            for start, end in runs
        ]

    @property
    def chart(self) -> LineChart:
        return line_chart(
            "Point tabt på fejl pr. runde, fra de ældste til de nyeste gennemgåede runder",
            [f"Runde {name}" for name, _ in self.groups],
            [Series("Point tabt pr. runde", [cost for _, cost in self.groups])],
            span=(0, 20),
        )

    def _mean(self, start: int, end: int) -> int:
        return round(fmean(self.costs[start:end]))
