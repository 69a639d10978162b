"""A puzzle as data, and the file that holds the bank: one JSON object a line."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from hashlib import sha256
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from game.ai.facts import TurnFacts
from game.ai.reasons.claims import Reason
from game.ai.view import View
from game.learn.bank.ideas import idea_of
from game.rules.cards import Card, parse_card, parse_cards
from game.rules.moves import format_moves, parse_moves
from game.rules.round import RoundState
from game.rules.scoring import Standing

BANK = Path(__file__).with_name("bank.jsonl")
FIRST_LATE_TRICK = 9


class PuzzleTheme(StrEnum):
    """What a puzzle is about. The values stand in addresses."""

    CONTRACT = "kontrakt"
    SET = "vaelt"
    OWN_NIL = "nul"
    COVER = "daek"
    BREAK_NIL = "vaelt-nul"
    BAGS = "poser"
    MATCH = "kampen"

    @property
    def danish(self) -> str:
        return {
            PuzzleTheme.CONTRACT: "Klar kontrakten",
            PuzzleTheme.SET: "Vælt kontrakten",
            PuzzleTheme.OWN_NIL: "Hold dit nul",
            PuzzleTheme.COVER: "Dæk Milles nul",
            PuzzleTheme.BREAK_NIL: "Vælt et nul",
            PuzzleTheme.BAGS: "Pas på poserne",
            PuzzleTheme.MATCH: "Kampen på spil",
        }[self]


class Use(StrEnum):
    """Where a puzzle is offered: in one place only, so that no theme gives a day's answer away."""

    DAILY = "daily"
    THEME = "theme"
    SPARE = "spare"  # for staff to put in a day's place


@dataclass(frozen=True)
class Position:
    """A puzzle's round, turned so that the seat in turn is the viewer."""

    state: RoundState
    standing: Standing
    target: int
    round: int

    def view(self, seed: int = 0) -> View:
        return View.of(self.state, self.standing, self.target, seed)

    @property
    def trick(self) -> int:
        return len(self.state.board.moves) // 4

    def equals_of(self, card: Card) -> list[Card]:
        """The legal cards that come to the same as this one, which is among them."""
        return TurnFacts(self.view()).equals_of(card)


class Rival(NamedTuple):
    """A wrong card, which stands for its equals too."""

    card: Card
    cost: int  # points
    reason: Reason  # what the answer gains over it


@dataclass(frozen=True)
class Puzzle:
    position: Position
    theme: PuzzleTheme
    difficulty: int  # 1 to 3
    answer: Card
    rivals: tuple[Rival, ...]  # the natural one first
    use: Use = Use.THEME
    retired: bool = False  # no longer offered, but a day or an answer may still show it

    @property
    def idea(self) -> str:
        return idea_of(self.rivals[0].reason)

    @property
    def is_early(self) -> bool:
        return self.position.trick < FIRST_LATE_TRICK

    @property
    def key(self) -> str:
        """The puzzle's id, which follows from the position and gives none of it away."""
        deal, board = self.position.state.deal, self.position.state.board
        # Stored answers and addresses hold it, so this text is fixed for good.
        text = f"{deal} Board(dealer={board.dealer}, bids={board.bids}, played={board.played})"
        return sha256(text.encode()).hexdigest()[:8]

    def to_json(self) -> dict[str, Any]:
        position, state = self.position, self.position.state
        return {
            "key": self.key,
            "use": self.use,
            "theme": self.theme,
            "difficulty": self.difficulty,
            "deal": format_moves(chain.from_iterable(state.deal)),
            "dealer": state.board.dealer,
            "moves": format_moves(state.board.moves),
            "scores": list(position.standing.scores),
            "bags": list(position.standing.bags),
            "target": position.target,
            "round": position.round,
            "answer": self.answer.code,
            "rivals": [[card.code, cost, _facts(reason)] for card, cost, reason in self.rivals],
        } | ({"retired": True} if self.retired else {})

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Puzzle":
        cards, answer = parse_cards(stored["deal"]), parse_card(stored["answer"])
        deal = tuple(cards[start : start + 13] for start in range(0, 52, 13))
        position = Position(
            RoundState.restore(deal, stored["dealer"], parse_moves(stored["moves"])),
            Standing(tuple(stored["scores"]), tuple(stored["bags"])),
            stored["target"],
            stored["round"],
        )
        rivals = tuple(
            Rival(
                parse_card(code),
                cost,
                Reason.from_json(facts | {"move": answer.code, "rival": code}),
            )
            for code, cost, facts in stored["rivals"]
        )
        theme, use = PuzzleTheme(stored["theme"]), Use(stored["use"])
        return cls(position, theme, stored["difficulty"], answer, rivals, use, "retired" in stored)


def read(path: Path = BANK) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def write(puzzles: Iterable[Puzzle], path: Path = BANK) -> None:
    lines = (json.dumps(puzzle.to_json(), separators=(",", ":")) for puzzle in puzzles)
    path.write_text("".join(f"{line}\n" for line in lines), "utf-8")


def _facts(reason: Reason) -> dict[str, Any]:
    return {name: fact for name, fact in reason.to_json().items() if name not in ("move", "rival")}
