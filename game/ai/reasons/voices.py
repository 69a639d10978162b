"""Who says a reason, and so what everybody at the table is called in it."""

from dataclasses import dataclass

from game.rules.names import AMONG_COMPUTERS, Names
from game.rules.seats import SEATS, VIEWER, left_of, pair_of

_YOU = {"jeg": "du", "mig": "dig", "mit": "dit", "mine": "dine"}
_YOU |= {"vi": "I", "os": "jer", "vores": "jeres"}
_I = {word: word for word in _YOU}
_THEY = {
    "de": "modstanderne",
    "de_andre": "modstanderne",
    "deres": "modstandernes",
    "egen": "deres",
}
_YOU_TWO = {"de": "I", "de_andre": "jer", "deres": "jeres", "egen": "jeres"}


@dataclass(frozen=True)
class Voice:
    """Whom a reason speaks for: `words` replaces the first-person pronouns of its sentence."""

    words: dict[str, str]
    names: tuple[str, ...]  # clockwise from the mover
    owners: tuple[str, ...]  # the same, as in "dit nul" and "Milles kort"

    @classmethod
    def to_player(cls, names: Names = AMONG_COMPUTERS) -> "Voice":
        """The voice that speaks to the viewer about their own move: a tip, or the coach."""
        return cls(_YOU | _THEY, ("du", *names[1:]), tuple(names.whose(seat) for seat in SEATS))

    @classmethod
    def of_seat(cls, mover: int, names: Names) -> "Voice":
        """A computer that answers the viewer. `mover` is turned to the viewer."""
        others = [left_of(mover, steps) for steps in (1, 2, 3)]
        return cls(
            _I | (_YOU_TWO if pair_of(mover) else _THEY),
            ("jeg", *("du" if seat == VIEWER else names[seat] for seat in others)),
            ("mit", *(names.whose(seat) for seat in others)),
        )


NAMELESS = Voice(
    _I | _THEY,
    ("jeg", "modstanderen", "makker", "modstanderen"),
    ("mit", "modstanderens", "makkers", "modstanderens"),
)
