"""How the figures have moved over a player's whole history, as a moving average."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from django.utils import timezone

from game.charts import LineChart, Series, line_chart
from stats.totals import Ended, Totals

FEWEST_MATCHES = 2
MOST_POINTS = 12
SMALLEST_WINDOW = 10


class Point(NamedTuple):
    """The totals of the matches from number `first` to number `last`, which ended on `day`."""

    first: int
    last: int
    day: date
    totals: Totals


@dataclass(frozen=True)
class Trend:
    since: date
    window: int
    points: list[Point]

    @property
    def rates(self) -> LineChart:
        return line_chart(
            "Kurver over sejre og klarede kontrakter i procent. Tallene står i tabellen nedenfor.",
            self._labels,
            [
                self._series("Sejre", lambda totals: totals.won.percent),
                self._series("Klarede kontrakter", lambda totals: totals.contracts.percent),
            ],
            span=(0, 100),
            unit=" %",
        )

    @property
    def bidding(self) -> LineChart:
        return line_chart(
            "Kurver over stik, bud og poser pr. runde. Tallene står i tabellen nedenfor.",
            self._labels,
            [
                self._series("Dine stik", lambda totals: totals.average_tricks),
                self._series("Dit bud", lambda totals: totals.average_bid),
                self._series("Jeres poser", lambda totals: totals.bags_a_round),
            ],
        )

    @property
    def _labels(self) -> list[str]:
        return [f"Kamp {point.last}" for point in self.points]

    def _series(self, name: str, figure: Callable[[Totals], float | None]) -> Series:
        return Series(name, [figure(point.totals) for point in self.points])


def trend_of(history: Sequence[Ended]) -> Trend | None:
    """Evenly spaced points back from the newest match, with windows that overlap."""
    if len(history) < FEWEST_MATCHES:
        return None
    step = -(-len(history) // MOST_POINTS)
    window = max(2 * step, SMALLEST_WINDOW)
    points = []
    for last in reversed(range(len(history), 0, -step)):
        matches = history[max(0, last - window) : last]
        day = timezone.localdate(matches[-1].at)
        points.append(Point(last - len(matches) + 1, last, day, Totals.of(matches)))
    return Trend(timezone.localdate(history[0].at), window, points)
