"""What a viewer calls the seats in Danish."""

from typing import NamedTuple

from game.rules.seats import SEAT_NAMES, VIEWER


class Names(NamedTuple):
    """Clockwise from the viewer, so a seat of a turned round is an index."""

    viewer: str
    left: str
    partner: str
    right: str

    @property
    def pairs(self) -> tuple[str, str]:
        return f"{self.viewer} og {self.partner}", f"{self.left} og {self.right}"

    def whose(self, seat: int) -> str:
        """As in "dit nul" and "Milles kort"."""
        if seat == VIEWER:
            return "dit"
        return self[seat] + ("'" if self[seat].endswith(("s", "x", "z")) else "s")


AMONG_COMPUTERS = Names(*SEAT_NAMES)
