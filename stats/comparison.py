"""A result among the others of its day. Results are ranked by their margin."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from game.common.charts import percent
from game.models import TakenSeat
from game.templatetags.cards import signed
from stats import counts
from stats.totals import Share

FEW = 10  # fewer results than this give no percentage and no chart
BAND = 100
BANDS_A_SIDE = 4
BANDS = [band for band in range(-BANDS_A_SIDE, BANDS_A_SIDE + 1) if band]
NAMED_EDGES = (1, 3, 5)  # a phone has room for every other


class Column(NamedTuple):
    """One band of margins in the chart. The geometry is in percent of the plot."""

    name: str
    players: int
    own: bool
    left: str
    middle: str
    width: str
    top: str
    height: str
    edge: str  # the margin at which the next band begins
    edge_at: str


@dataclass(frozen=True)
class Field:
    """The day's results with help, or those without. `own` is a margin that is among them."""

    helped: bool
    margins: Mapping[int, int]
    own: int | None = None

    @cached_property
    def size(self) -> int:
        return sum(self.margins.values())

    @property
    def few(self) -> bool:
        return self.size < FEW

    @cached_property
    def won(self) -> Share:
        return Share(self._above(0), self.size)

    @property
    def best(self) -> int:
        return max(self.margins)

    @property
    def median(self) -> int:
        """The middle margin. It is always a real result: of two in the middle, the lower."""
        ordered, size = sorted(self.margins), self.size
        so_far = accumulate(self.margins[margin] for margin in ordered)
        return next(margin for margin, n in zip(ordered, so_far, strict=True) if 2 * n >= size)

    @cached_property
    def place(self) -> int | None:
        """The player's place in the field, if they are in it. Equal margins share a place."""
        return None if self.own is None else self._above(self.own) + 1

    @property
    def level_with(self) -> int:
        return 0 if self.own is None else self.margins[self.own] - 1

    @property
    def beaten(self) -> Share:
        return Share(self.size - (self.place or self.size) - self.level_with, self.size - 1)

    @property
    def columns(self) -> list[Column]:
        players: Counter[int] = Counter()
        for margin, count in self.margins.items():
            players[_band(margin)] += count
        tallest = max(players.values())
        return [
            Column(
                name=_band_name(band),
                players=players[band],
                own=self.own is not None and _band(self.own) == band,
                left=percent(place + 0.08, len(BANDS)),
                middle=percent(place + 0.5, len(BANDS)),
                width=percent(0.84, len(BANDS)),
                top=percent(tallest - players[band], tallest),
                height=percent(players[band], tallest),
                edge=signed((place + 1 - BANDS_A_SIDE) * BAND) if place in NAMED_EDGES else "",
                edge_at=percent(place + 1, len(BANDS)),
            )
            for place, band in enumerate(BANDS)
        ]

    def _above(self, limit: int) -> int:
        return sum(players for margin, players in self.margins.items() if margin > limit)


def fields_around(seat: TakenSeat) -> list[Field]:
    """The day's two fields, with the one that is played like this first attempt first."""
    match = seat.match
    assert match.day
    assert seat.finished_at
    counted_at, margins = counts.margins_of(match.day)
    own = seat.margin if seat.played_out and not match.late else None
    alike = Counter(margins[match.helped])
    if own is not None and (seat.finished_at > counted_at or own not in alike):
        alike[own] += 1  # it came too late for the count
    return [Field(match.helped, alike, own), Field(not match.helped, margins[not match.helped])]


def _band(margin: int) -> int:
    """A margin's band: 1 is won by under 100, −2 is lost by 100 to 199. No match ends level."""
    away = min(abs(margin) // BAND + 1, BANDS_A_SIDE)
    return away if margin > 0 else -away


def _band_name(band: int) -> str:
    outcome, least = "Vandt" if band > 0 else "Tabte", max((abs(band) - 1) * BAND, 1)
    if abs(band) == BANDS_A_SIDE:
        return f"{outcome} med {least} eller mere"
    return f"{outcome} med {least}–{abs(band) * BAND - 1}"
