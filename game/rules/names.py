"""What a viewer calls the seats in Danish."""

import re
from collections.abc import Iterable, Mapping
from itertools import chain, count
from typing import NamedTuple, Self

from disarm import skeleton_key

from game.rules.seats import SEAT_NAMES, SEATS, VIEWER, left_of

# At a shared table, by stored seat, so that everybody calls a computer the same.
COMPUTERS = ("Aksel", *SEAT_NAMES[1:])


class Names(NamedTuple):
    """The four seats' names, clockwise from the viewer: a seat of a turned round is an index."""

    viewer: str
    left: str
    partner: str
    right: str

    @classmethod
    def among_people(cls, viewer: int, nicknames: Mapping[int, str]) -> Self:
        """The names at a shared table, from nicknames by stored seat. Computers hold the rest."""
        others = (left_of(viewer, steps) for steps in (1, 2, 3))
        return cls(SEAT_NAMES[VIEWER], *(name_at(seat, nicknames) for seat in others))

    @property
    def pairs(self) -> tuple[str, str]:
        return f"{self.viewer} og {self.partner}", f"{self.left} og {self.right}"

    def whose(self, seat: int) -> str:
        """A seat's possessive, as in "dit nul" and "Milles kort"."""
        if seat == VIEWER:
            return "dit"
        last = self[seat][-1].lower()
        return self[seat] + ("'" if last in "sxz" else "s" if last.isalpha() else "'s")


class Monogram(NamedTuple):
    """A person's face."""

    letters: str
    colour: int

    @classmethod
    def of(cls, name: str, seat: int) -> Self:
        """A name's initial, with any number that tells two equal names apart."""
        # A long name is cut short, so its number must show here.
        number = re.search(r" (\d)$", name)
        return cls(name[0].upper() + (number[1] if number else ""), seat)


Face = int | Monogram  # a number is one of the drawn faces


AMONG_COMPUTERS = Names(*SEAT_NAMES)
COMPUTERS_FACES: tuple[Face, ...] = tuple(SEATS)


def name_at(seat: int, nicknames: Mapping[int, str]) -> str:
    return nicknames.get(seat) or told_apart(COMPUTERS[seat], nicknames.values())


def face_at(seat: int, nicknames: Mapping[int, str]) -> Face:
    return Monogram.of(nicknames[seat], seat) if seat in nicknames else seat or len(SEATS)


def faces_among_people(viewer: int, nicknames: Mapping[int, str]) -> tuple[Face, ...]:
    return VIEWER, *(face_at(left_of(viewer, steps), nicknames) for steps in (1, 2, 3))


def told_apart(name: str, taken: Iterable[str]) -> str:
    """The name, with a number if it looks like somebody's. Every viewer has the name "Du"."""
    used = {look for each in (*taken, SEAT_NAMES[VIEWER]) for look in _looks(each)}
    choices = chain([name], (f"{name} {number}" for number in count(2)))
    return next(each for each in choices if used.isdisjoint(_looks(each)))


def _looks(name: str) -> set[str]:
    """The keys that lookalike names share. A capital I passes for both an l and an i."""
    return {skeleton_key(name), skeleton_key(name.casefold())}
