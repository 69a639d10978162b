"""What the coach says about a decision. Reading it needs no search."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any

from game.rules.cards import Card
from game.rules.moves import NIL, Move, parse_moves

BIG_MISTAKE = 50  # points


class Grade(StrEnum):
    PRAISED = "praised"  # the best move, where the obvious one was a mistake
    BEST = "best"
    FINE = "fine"  # not Svær's choice, but not clearly worse
    MISTAKE = "mistake"


class Theme(StrEnum):
    """What a decision was mainly about, and so the kind of a mistake."""

    HIGH_BID = "high_bid"
    LOW_BID = "low_bid"
    BOLD_NIL = "bold_nil"
    MISSED_NIL = "missed_nil"
    CONTRACT = "contract"
    THEIR_CONTRACT = "their_contract"
    OWN_NIL = "own_nil"
    PARTNERS_NIL = "partners_nil"
    THEIR_NIL = "their_nil"
    BAGS = "bags"
    MATCH = "match"


@dataclass(frozen=True)
class Option:
    """A move that was weighed, and how many points it is expected to give beside the one made."""

    move: Move
    gain: int


@dataclass(frozen=True)
class Verdict:
    place: int  # among the round's moves, from 0
    move: Move
    grade: Grade
    other: Move  # Svær's choice or, beside a praised move, the obvious one
    points: int = 0  # what a mistake cost, or a praised move won
    theme: Theme | None = None
    reason: str = ""  # Danish
    options: tuple[Option, ...] = ()  # best first

    @property
    def trick(self) -> int:
        """The trick's number from 1, or 0 for the bid."""
        return self.place // 4

    @property
    def is_mistake(self) -> bool:
        return self.grade is Grade.MISTAKE

    @property
    def is_big_mistake(self) -> bool:
        return self.is_mistake and (self.points >= BIG_MISTAKE or self.theme is Theme.MATCH)

    def to_json(self) -> dict[str, Any]:
        options = [{"move": str(option.move), "gain": option.gain} for option in self.options]
        moves = {"move": str(self.move), "other": str(self.other), "options": options}
        return asdict(self) | moves

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Verdict":
        return cls(
            place=stored["place"],
            move=_move(stored["move"]),
            grade=Grade(stored["grade"]),
            other=_move(stored["other"]),
            points=stored["points"],
            theme=Theme(stored["theme"]) if stored["theme"] else None,
            reason=stored["reason"],
            options=tuple(Option(_move(each["move"]), each["gain"]) for each in stored["options"]),
        )


def ranked(verdicts: Iterable[Verdict], grade: Grade) -> list[Verdict]:
    """The verdicts of one grade, the weightiest first."""
    return sorted((each for each in verdicts if each.grade is grade), key=weight, reverse=True)


def weight(verdict: Verdict) -> tuple[bool, int]:
    return verdict.theme is Theme.MATCH, verdict.points


def move_name(move: Move) -> str:
    """A move in the middle of a Danish sentence: "spar es", "nul" or "4"."""
    if isinstance(move, Card):
        return move.danish
    return "nul" if move == NIL else str(move)


def _move(text: str) -> Move:
    return parse_moves(text)[0]
