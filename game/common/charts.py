"""Geometry for the SVG charts in templates/charts.

Places are percentages of the plot, so a chart fills any width while its text keeps its size.
They are handed over as text, since a Danish template would write a float with a comma.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

MOST_STEPS = 4
MOST_LABELS = 4
MOST_DOTS = 24


class Series(NamedTuple):
    """A line's values, one for each of the chart's labels. None leaves that place out."""

    name: str
    values: Sequence[float | None]


class Point(NamedTuple):
    x: str
    y: str


class Tick(NamedTuple):
    at: str
    text: str
    anchor: str = "middle"


@dataclass(frozen=True)
class Line:
    name: str
    points: list[Point]

    @property
    def path(self) -> str:
        return " ".join(f"{x},{y}" for x, y in self.points)

    @property
    def dots(self) -> list[Point]:
        return self.points if len(self.points) <= MOST_DOTS else self.points[-1:]


@dataclass(frozen=True)
class LineChart:
    description: str
    lines: list[Line]
    levels: list[Tick]
    labels: list[Tick]


def line_chart(
    description: str,
    labels: Sequence[str],
    series: Sequence[Series],
    *,
    span: tuple[float, float] = (0, 1),
    unit: str = "",
    marks: Mapping[float, str] | None = None,
) -> LineChart:
    """Up to three lines over evenly spaced labels. The axis covers `span` and every value.

    With `marks`, those name its levels in place of round numbers.
    """
    values = [value for each in series for value in each.values if value is not None]
    low, high = min([*values, *span]), max([*values, *span])
    levels = [low, high] if marks else round_levels(low, high)
    names = marks or {level: danish_number(level) + unit for level in levels}

    def x(place: int) -> str:
        return percent(place, len(labels) - 1) if len(labels) > 1 else "50"

    def y(value: float) -> str:
        return percent(levels[-1] - value, levels[-1] - levels[0])

    anchors = {0: "start", len(labels) - 1: "end"} if len(labels) > 1 else {}
    return LineChart(
        description,
        [
            Line(
                name, [Point(x(at), y(value)) for at, value in enumerate(row) if value is not None]
            )
            for name, row in series
        ],
        [Tick(y(level), name) for level, name in names.items()],
        [Tick(x(at), labels[at], anchors.get(at, "middle")) for at in _labelled(len(labels))],
    )


def round_levels(low: float, high: float) -> list[float]:
    """A few evenly spaced round numbers that reach from `low` or below to `high` or above."""
    high = high if high > low else low + 1
    size = 10.0 ** math.floor(math.log10((high - low) / MOST_STEPS))
    steps = (size * factor for factor in (1, 2, 2.5, 5, 10, 20))
    step = next(s for s in steps if math.ceil(high / s) - math.floor(low / s) <= MOST_STEPS)
    return [count * step for count in range(math.floor(low / step), math.ceil(high / step) + 1)]


def percent(part: float, whole: float) -> str:
    """A share from 0 to 100, as SVG writes numbers."""
    return f"{round(100 * part / whole, 2) + 0:g}" if whole else "0"


def danish_number(number: float) -> str:
    """The number as text, with a decimal comma, a real minus sign and at most two decimals."""
    return f"{round(number, 2) + 0:g}".replace(".", ",").replace("-", "−")


def _labelled(count: int) -> list[int]:
    """The first and last places, and those between that a phone has room to name."""
    if count <= MOST_LABELS:
        return list(range(count))
    return [0, (count - 1) // 2, count - 1]
