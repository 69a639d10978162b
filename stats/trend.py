"""How the figures have moved over a player's newest matches, as a moving average."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from game.common.charts import LineChart, Series, line_chart
from stats.queries import Ended
from stats.totals import Totals

FEWEST_MATCHES, MOST_MATCHES = 2, 240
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


def trend_of(newest: Sequence[Ended], matches: int) -> Trend | None:
    """The trend over the newest of a player's `matches`, given newest first. None if too few.

    The points are evenly spaced back from the newest match, and their windows overlap.
    """
    if len(newest) < FEWEST_MATCHES:
        return None
    step = math.ceil(len(newest) / MOST_POINTS)
    window = max(2 * step, SMALLEST_WINDOW)
    points = []
    for back in reversed(range(0, len(newest), step)):
        totals = Totals.sum_of(match.totals for match in newest[back : back + window])
        last = matches - back
        points.append(Point(last - totals.matches + 1, last, newest[back].day, totals))
    return Trend(newest[-1].day, window, points)
