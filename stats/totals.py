"""Sums over ended matches, and the rates and averages that follow from them."""

from collections.abc import Iterable
from dataclasses import dataclass, fields

from game.common.charts import percent


@dataclass(frozen=True)
class Share:
    part: int
    whole: int
    helped: int = 0  # of the part, with Tip or Fortryd

    @property
    def percent(self) -> int | None:
        """The share in percent, rounded, but never to 0 or 100 unless it is none or all."""
        if not self.whole:
            return None
        rounded = (200 * self.part + self.whole) // (2 * self.whole)
        return rounded if self.part in (0, self.whole) else min(max(rounded, 1), 99)

    @property
    def text(self) -> str:
        return f"{self.percent}\N{NO-BREAK SPACE}%" if self.whole else "–"

    @property
    def length(self) -> str:
        """The length of the share's bar, from 0 to 100, for SVG."""
        return percent(self.part, self.whole)

    @property
    def unaided_length(self) -> str:
        return percent(self.part - self.helped, self.whole)


@dataclass(frozen=True)
class Totals:
    """A player's sums. From `rounds_played` on, each sums the TakenSeat field of its name."""

    matches: int = 0
    wins: int = 0
    helped_wins: int = 0
    rounds_played: int = 0
    contracts_bid: int = 0
    contracts_made: int = 0
    bags_taken: int = 0
    nils_bid: int = 0
    nils_made: int = 0
    tricks_bid: int = 0
    tricks_taken: int = 0
    rounds_under_bid: int = 0
    rounds_over_bid: int = 0

    @classmethod
    def sum_of(cls, parts: Iterable["Totals"]) -> "Totals":
        return cls(*map(sum, zip(*(vars(part).values() for part in parts), strict=True)))

    @property
    def won(self) -> Share:
        return Share(self.wins, self.matches, self.helped_wins)

    @property
    def contracts(self) -> Share:
        return Share(self.contracts_made, self.contracts_bid)

    @property
    def nils(self) -> Share:
        return Share(self.nils_made, self.nils_bid)

    @property
    def bags_a_round(self) -> float | None:
        return average(self.bags_taken, self.rounds_played)

    @property
    def rounds_without_nil(self) -> int:
        return self.rounds_played - self.nils_bid

    @property
    def average_bid(self) -> float | None:
        return average(self.tricks_bid, self.rounds_without_nil)

    @property
    def average_tricks(self) -> float | None:
        return average(self.tricks_taken, self.rounds_without_nil)

    @property
    def against_bid(self) -> list[tuple[str, Share]]:
        """The rounds without nil, by how the player's own tricks met the bid."""
        rounds, under, over = self.rounds_without_nil, self.rounds_under_bid, self.rounds_over_bid
        return [
            ("For få stik", Share(under, rounds)),
            ("Som budt", Share(rounds - under - over, rounds)),
            ("Ekstra stik", Share(over, rounds)),
        ]


COUNTERS = tuple(field.name for field in fields(Totals))[3:]


def average(total: int, count: int) -> float | None:
    return total / count if count else None
