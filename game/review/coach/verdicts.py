"""What the coach says about a decision. Reading it needs no search."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from game.ai.reasons import Voice, say, say_in_hindsight, stored_reason
from game.ai.reasons.claims import Reason, Stake
from game.rules.cards import Card
from game.rules.moves import NIL, Move, bid_name, parse_moves
from game.rules.names import AMONG_COMPUTERS, Names


class Unit(StrEnum):
    """What all of a verdict's figures are counted in."""

    POINTS = "points"
    MATCH = "match"  # percentage points of the chance of winning it


LEAST_COST = {Unit.POINTS: 4, Unit.MATCH: 3}  # of a mistake; a needless bag is about 8 points
BIG_MISTAKE = {Unit.POINTS: 50, Unit.MATCH: 15}
WORTH_A_RETRY = {Unit.POINTS: 15, Unit.MATCH: 5}
MOST_COMPARED = 6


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
    THEIR_BAGS = "their_bags"
    MATCH = "match"
    OTHER = "other"  # no line of the score sheet carries the gap


class Aside(StrEnum):
    """Why the coach holds up another move than the one on top of its comparison."""

    CLOSE = "close"
    MATCH = "match"
    UNUSUAL = "unusual"
    UNKNOWN = "unknown"  # a verdict that was stored without it


@dataclass(frozen=True)
class Option:
    """A move that was weighed, and what it is expected to gain on the one made."""

    move: Move
    gain: int
    fault: Reason | None = None  # in a mistake that is worth a retry: why the advice is better


@dataclass(frozen=True)
class Verdict:
    place: int  # among the round's moves, from 0
    move: Move
    grade: Grade
    other: Move  # Svær's choice or, beside a praised move, the obvious one
    points: int = 0  # what a mistake costs, or a praised move gains
    theme: Theme | None = None
    reason: Reason | str = ""  # see `stored_reason`
    options: tuple[Option, ...] = ()  # best first
    unit: Unit = Unit.POINTS
    wins: int = 0  # in place of `points`, where the unit is the match
    tipped: bool = False
    aside: Aside = Aside.UNKNOWN
    stake: Stake | None = None

    @property
    def size(self) -> int:
        return self.points if self.unit is Unit.POINTS else self.wins

    @property
    def trick(self) -> int:
        """The trick's number from 1, or 0 for the bid."""
        return self.place // 4

    @property
    def is_mistake(self) -> bool:
        return self.grade is Grade.MISTAKE

    @property
    def is_big_mistake(self) -> bool:
        return self.is_mistake and weight(self) >= 1

    @property
    def is_worth_a_retry(self) -> bool:
        return self.is_mistake and self.size >= WORTH_A_RETRY[self.unit]

    @property
    def comparison(self) -> tuple[Option, ...]:
        """The best few options, always with those that the verdict names."""
        named = self.move, self.other
        shown = sorted(self.options, key=lambda each: each.move not in named)[:MOST_COMPARED]
        return tuple(each for each in self.options if each in shown)

    def said(self, names: Names = AMONG_COMPUTERS) -> str:
        """The reason in Danish."""
        return (say_in_hindsight if self.is_mistake else say)(self.reason, Voice.to_player(names))

    def to_json(self) -> dict[str, Any]:
        options = [
            {"move": str(option.move), "gain": option.gain}
            | ({"fault": option.fault.to_json()} if option.fault else {})
            for option in self.options
        ]
        moves = {"move": str(self.move), "other": str(self.other), "options": options}
        reason = self.reason if isinstance(self.reason, str) else self.reason.to_json()
        return vars(self) | moves | {"stake": self.stake and self.stake.name, "reason": reason}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Verdict":
        verdict = cls(
            place=stored["place"],
            move=_move(stored["move"]),
            grade=Grade(stored["grade"]),
            other=_move(stored["other"]),
            points=stored["points"],
            theme=Theme(stored["theme"]) if stored["theme"] else None,
            reason=stored_reason(stored["reason"]),
            options=tuple(map(_option, stored["options"])),
            unit=Unit(stored.get("unit", Unit.POINTS)),
            wins=stored.get("wins", 0),
            tipped=stored.get("tipped", False),
            aside=Aside(stored.get("aside", Aside.UNKNOWN)),
            stake=Stake[stored["stake"]] if stored.get("stake") else None,
        )
        if verdict.theme is Theme.MATCH and "unit" not in stored:
            # Its figures are points, which is not what it cost. Its reason has the chances.
            return replace(verdict, unit=Unit.MATCH, points=0, options=())
        return verdict


def ranked(verdicts: Iterable[Verdict], grade: Grade) -> list[Verdict]:
    """The verdicts of one grade, the weightiest first."""
    return sorted((each for each in verdicts if each.grade is grade), key=weight, reverse=True)


def weight(verdict: Verdict) -> float:
    """The verdict's size as a share of a big mistake.

    One about the match that was stored without a size weighs 1.
    """
    return verdict.size / BIG_MISTAKE[verdict.unit] or float(verdict.theme is Theme.MATCH)


def theme_of(reason: Reason) -> Theme:
    good, bad = reason.move, reason.rival
    if reason.for_the_match:
        return Theme.MATCH
    if isinstance(good, int) and isinstance(bad, int):
        if NIL in (good, bad):
            return Theme.BOLD_NIL if bad == NIL else Theme.MISSED_NIL
        return Theme.HIGH_BID if bad > good else Theme.LOW_BID
    if reason.stake is None or reason.stake is Stake.EXTRA_TRICKS:
        return Theme.OTHER
    joint = {Stake.BOTH_CONTRACTS: Theme.CONTRACT, Stake.ALL_BAGS: Theme.BAGS}
    return joint.get(reason.stake) or Theme[reason.stake.name]


def move_name(move: Move) -> str:
    """A move in the middle of a Danish sentence: "spar es", "nul" or "4"."""
    return move.danish if isinstance(move, Card) else bid_name(move)


def _option(stored: dict[str, Any]) -> Option:
    fault = Reason.from_json(stored["fault"]) if "fault" in stored else None
    return Option(_move(stored["move"]), stored["gain"], fault)


def _move(text: str) -> Move:
    return parse_moves(text)[0]
