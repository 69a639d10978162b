"""Rounds with one mistake planted in them, for the coach to find."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import count
from random import Random

from game.ai.facts import TurnFacts, highest, lowest
from game.ai.players import choose, reason_afterwards
from game.ai.view import Level, View
from game.review.coach import judging
from game.review.coach.verdicts import Verdict
from game.rules import dealing, playout
from game.rules.cards import Card
from game.rules.moves import NIL, Move, format_moves
from game.rules.round import RoundState
from game.rules.scoring import LONG_TARGET, Standing
from game.rules.seats import VIEWER

ALL_MEDIUM = (Level.MEDIUM,) * 4


@dataclass
class Table:
    """One round of a match that follows from `seed`."""

    seed: str
    number: int = 1
    standing: Standing = field(default_factory=Standing)

    def dealt(self) -> RoundState:
        cards = dealing.deal(self.seed, self.number)
        return RoundState.restore(cards, dealing.dealer(self.seed, self.number))

    def view(self, state: RoundState) -> View:
        position = f"{self.seed}:{self.number}:{format_moves(state.board.moves)}"
        seed = int.from_bytes(sha256(position.encode()).digest()[:4])
        return View.of(state, self.standing, LONG_TARGET, seed)

    def positions(self, state: RoundState, levels: tuple[Level, ...]) -> Iterator[RoundState]:
        def move(state: RoundState) -> Move:
            view = self.view(state)
            return choose(levels[view.seat], view)

        return playout.positions(state, move)

    def finish(self, state: RoundState, levels: tuple[Level, ...] = ALL_MEDIUM) -> RoundState:
        *_, last = self.positions(state, levels)
        return last

    def coach(self, state: RoundState, seat: int, seconds: list[float]) -> list[Verdict]:
        began = time.process_time()
        turns = judging.choices(state, seat)
        verdicts = [judging.judge(self.view(before), move) for before, move in turns]
        for place, move in enumerate(state.board.moves):  # Hvorfor?, as at a Svær table
            if state.board.movers[place] != seat:
                reason_afterwards(Level.HARD, self.view(state.rewound(place)), move)
        seconds.append(time.process_time() - began)
        return verdicts


# A rule gives the mistake to plant, if the position has one. It never asks the search: Mellem
# plays both cards out on the real deal, and only the mistake may lose the nil or the contract.
Rule = Callable[[Table, RoundState, TurnFacts], Card | None]


def broken_nil(table: Table, state: RoundState, facts: TurnFacts) -> Card | None:
    """The player's nil takes this trick, although a card could go under."""
    if not facts.own_nil:
        return None
    wrong, right = highest(facts.winners), highest(facts.losers)
    trick = table.finish(state.after(wrong)).board.tricks[len(state.board.played) // 4]
    holds = table.finish(state.after(right)).board.won[VIEWER] == 0
    return wrong if trick.winner == VIEWER and holds else None


def ducked_trick(table: Table, state: RoundState, facts: TurnFacts) -> Card | None:
    """The player, last to play, leaves the opponents a trick that the contract needs."""
    if (
        not (facts.last and facts.lacks_tricks and facts.ahead in facts.opponents)
        or NIL in facts.bids
    ):
        return None

    def made(card: Card) -> bool:
        return table.standing.score(table.finish(state.after(card)).board)[0].made

    wrong, right = lowest(facts.losers), lowest(facts.winners)
    return wrong if made(right) and not made(wrong) else None


def plant(table: Table, rule: Rule, level: Level) -> tuple[RoundState, int] | None:
    """A round that `level` plays in the player's seat, but for one mistake, and its place."""
    levels = (level, *ALL_MEDIUM[1:])
    earliest = 4 * Random(table.seed).randrange(9)
    for state in table.positions(table.dealt(), levels):
        board = state.board
        if board.turn != VIEWER or board.bidding or len(board.played) < earliest:
            continue
        facts = TurnFacts(table.view(state))
        if facts.winners and facts.losers and (card := rule(table, state, facts)):
            return table.finish(state.after(card), levels), len(board.moves)
    return None


def planted_rounds(seed: str, rule: Rule, level: Level) -> Iterator[tuple[Table, RoundState, int]]:
    for table in (Table(f"{seed}:{rule.__name__}:{number}") for number in count()):
        # Mellem's quick round tells which deals are worth Svær's time.
        if plant(table, rule, Level.MEDIUM) and (planted := plant(table, rule, level)):
            yield table, *planted
