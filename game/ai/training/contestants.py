"""Who can play in the arena: a level, Svær with other weights, or any program."""

import json
import shlex
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from game.ai.players import bids_blind, choose
from game.ai.protocol import as_json
from game.ai.view import Level, View
from game.rules.cards import parse_card
from game.rules.errors import RuleError
from game.rules.moves import Move, parse_bid

RANDOM, ENGINE = "random", "engine:"
LONGEST_THINK_MS = 60_000
T = TypeVar("T")


class EngineError(Exception):
    pass


@dataclass(frozen=True)
class Player:
    """A player of our own.

    Written `random`, `easy`, `medium` or `hard`. Svær may add `:MS` and then `@FOLDER`.
    """

    level: str
    think_ms: float | None = None
    weights: Path | None = None

    @classmethod
    def parse(cls, text: str) -> "Player":
        rest, at, folder = text.partition("@")
        level, timed, think_ms = rest.partition(":")
        if level in (RANDOM, *Level) and not (timed or at):
            return cls(level)
        fits = not timed or 0 < float(think_ms) <= LONGEST_THINK_MS
        if level == Level.HARD and fits and (not at or Path(folder, "policy.npz").is_file()):
            return cls(level, float(think_ms) if timed else None, Path(folder) if at else None)
        raise ValueError(text)

    def bids_blind(self, view: View) -> bool:
        return self.level != RANDOM and bids_blind(view)

    def move(self, view: View) -> Move:
        if self.weights:
            from game.ai.search.race import Race
            from game.ai.search.weights import in_folder

            return Race(view, think_ms=self.think_ms, weights=in_folder(self.weights)).run()
        if self.level != RANDOM:
            return choose(self.level, view, think_ms=self.think_ms)
        rng = Random(view.seed)
        if view.board.bidding:
            return max(rng.randint(2, 4), view.board.legal_bids(view.seat)[0])
        return rng.choice(view.board.legal_cards(view.hand))


@dataclass(frozen=True)
class Engine:
    """Written `engine:COMMAND`: a program that speaks the engine protocol."""

    command: str

    def bids_blind(self, view: View) -> bool:
        return self._ask(view, lambda answer: answer["blind"] is True)

    def move(self, view: View) -> Move:
        if view.board.bidding:
            return self._ask(view, lambda answer: parse_bid(str(int(answer["bid"]))))
        return self._ask(view, lambda answer: parse_card(answer["card"]))

    def _ask(self, view: View, read: Callable[[Any], T]) -> T:
        question, reply = json.dumps(as_json(view)), ""
        try:
            program = _started(self.command)
            assert program.stdout is not None
            print(question, file=program.stdin, flush=True)
            return read(json.loads(reply := program.stdout.readline()))
        except OSError as error:
            raise EngineError(f"{self.command}: {error.strerror}") from None
        except (ValueError, KeyError, TypeError, RuleError):
            raise EngineError(f"{self.command} answered {reply!r} to {question}") from None


@cache
def _started(command: str) -> "subprocess.Popen[str]":
    """The running program, one for each of the arena's processes. It ends with its input."""
    pipe = subprocess.PIPE
    return subprocess.Popen(shlex.split(command), stdin=pipe, stdout=pipe, text=True)


Contestant = Player | Engine
Team = tuple[Contestant, Contestant]


def parse_team(text: str) -> Team:
    """Reads a team: one player for both seats, or two with a plus between them."""
    first, mixed, second = text.partition("+")
    return _parse(first), _parse(second if mixed else first)


def _parse(text: str) -> Contestant:
    command = text.removeprefix(ENGINE)
    return Engine(command) if text.startswith(ENGINE) and command.strip() else Player.parse(text)
