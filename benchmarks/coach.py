"""Measures the coach: planted mistakes found, false flags, and CPU time a round.

python -m benchmarks.coach [--rounds 100] [--seed TEXT] [--only planted|clean|careless]
"""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import count, islice
from random import Random
from statistics import fmean

from game.ai.facts import TurnFacts, highest, lowest
from game.ai.players import choose, reason_afterwards, warm_up
from game.ai.view import Level, View
from game.review.coach import judging
from game.review.coach.verdicts import Grade, Verdict, ranked
from game.rules import dealing, playout
from game.rules.cards import Card
from game.rules.moves import NIL, Move, format_moves
from game.rules.round import RoundState
from game.rules.scoring import LONG_TARGET, Standing
from game.rules.seats import PLAYER, SEATS

ALL_MEDIUM = (Level.MEDIUM,) * 4
LEAST_FOUND, MOST_FLAGGED, MOST_SECONDS = 0.9, 0.02, 1.0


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


def broken_nil(table: Table, state: RoundState, now: TurnFacts) -> Card | None:
    """The player's nil takes this trick, although a card could go under."""
    if not now.own_nil:
        return None
    wrong, right = highest(now.winners), highest(now.losers)
    trick = table.finish(state.after(wrong)).board.tricks[len(state.board.played) // 4]
    holds = table.finish(state.after(right)).board.won[PLAYER] == 0
    return wrong if trick.winner == PLAYER and holds else None


def ducked_trick(table: Table, state: RoundState, now: TurnFacts) -> Card | None:
    """The player, last to play, leaves the opponents a trick that the contract needs."""
    if not (now.last and now.lacks_tricks and now.ahead in now.opponents) or NIL in now.bids:
        return None

    def made(card: Card) -> bool:
        return table.standing.score(table.finish(state.after(card)).board)[0].made

    wrong, right = lowest(now.losers), lowest(now.winners)
    return wrong if made(right) and not made(wrong) else None


def plant(table: Table, rule: Rule, level: Level) -> tuple[RoundState, int] | None:
    """A round that `level` plays in the player's seat, but for one mistake, and its place."""
    levels = (level, *ALL_MEDIUM[1:])
    earliest = 4 * Random(table.seed).randrange(9)
    for state in table.positions(table.dealt(), levels):
        board = state.board
        if board.turn != PLAYER or board.bidding or len(board.played) < earliest:
            continue
        now = TurnFacts(table.view(state))
        if now.winners and now.losers and (card := rule(table, state, now)):
            return table.finish(state.after(card), levels), len(board.moves)
    return None


def planted_rounds(seed: str, rule: Rule, level: Level) -> Iterator[tuple[Table, RoundState, int]]:
    for table in (Table(f"{seed}:{rule.__name__}:{number}") for number in count()):
        # Mellem's quick round tells which deals are worth Svær's time.
        if plant(table, rule, Level.MEDIUM) and (planted := plant(table, rule, level)):
            yield table, *planted


def match_rounds(seed: str, levels: tuple[Level, ...]) -> Iterator[tuple[Table, RoundState]]:
    """The rounds of whole matches, so that all kinds of standing come up."""
    for match in count():
        table = Table(f"{seed}:{match}")
        while table.standing.winner(LONG_TARGET) is None:
            state = table.finish(table.dealt(), levels)
            yield table, state
            table = Table(table.seed, table.number + 1, table.standing.after(state.board))


def measure_planted(seed: str, rounds: int, level: Level, seconds: list[float]) -> bool:
    first = 0
    for rule, share in ((broken_nil, rounds // 2), (ducked_trick, rounds - rounds // 2)):
        results: Counter[str] = Counter()
        for table, state, place in islice(planted_rounds(seed, rule, level), share):
            places = [m.place for m in ranked(table.coach(state, PLAYER, seconds), Grade.MISTAKE)]
            result = "first" if places[:1] == [place] else "lower" if place in places else "missed"
            results[result] += 1
            print(f"{table.seed}, move {place}: {result}", file=sys.stderr)
        print(f"{rule.__name__}: {dict(results)}")
        first += results["first"]
    print(f"Planted mistake ranked first: {first} of {rounds}")
    return first >= LEAST_FOUND * rounds


def measure_clean(seed: str, rounds: int, seconds: list[float]) -> bool:
    grades: Counter[Grade] = Counter()
    played = match_rounds(f"{seed}:clean", (Level.HARD,) * 4)
    hands = ((table, state, seat) for table, state in played for seat in SEATS)
    for table, state, seat in islice(hands, rounds):
        verdicts = table.coach(state, seat, seconds)
        grades.update(verdict.grade for verdict in verdicts)
        flags = [each.place for each in verdicts if each.is_mistake]
        print(f"{table.seed}, round {table.number}, seat {seat}: {flags}", file=sys.stderr)
    flagged, decisions = grades[Grade.MISTAKE], grades.total()
    print(f"Svær's own decisions flagged: {flagged} of {decisions} ({flagged / decisions:.1%})")
    print(f"Svær's own decisions praised: {grades[Grade.PRAISED]}")
    return flagged < MOST_FLAGGED * decisions


def careless_round(table: Table) -> RoundState:
    rng = Random(table.seed)

    def move(state: RoundState) -> Move:
        if state.board.turn == PLAYER:
            return rng.choice(range(6) if state.board.bidding else state.legal_moves())
        return choose(Level.MEDIUM, table.view(state))

    return playout.play_out(table.dealt(), move)


def measure_careless(seed: str, rounds: int, seconds: list[float]) -> None:
    """A player who moves at random has the most mistakes to explain, and so takes longest."""
    for number in range(rounds):
        table = Table(f"{seed}:careless:{number}")
        table.coach(careless_round(table), PLAYER, seconds)


def main() -> int:
    parser = argparse.ArgumentParser(description="Measures the coach. Exit status 1 is a miss.")
    parser.add_argument("--rounds", type=int, default=100, help="for each of the three parts")
    parser.add_argument("--seed", default="benchmark")
    parser.add_argument("--only", choices=["planted", "clean", "careless"])
    parser.add_argument(
        "--player", type=Level, default=Level.HARD, help="who plays around the planted mistake"
    )
    chosen = parser.parse_args()
    if chosen.rounds < 1:
        parser.error("--rounds must be at least 1")
    warm_up()
    seconds: list[float] = []
    met = []
    if chosen.only in (None, "planted"):
        met.append(measure_planted(chosen.seed, chosen.rounds, chosen.player, seconds))
    if chosen.only in (None, "clean"):
        met.append(measure_clean(chosen.seed, chosen.rounds, seconds))
    if chosen.only in (None, "careless"):
        measure_careless(chosen.seed, chosen.rounds, seconds)
    print(f"CPU time a round: mean {fmean(seconds):.2f} s, longest {max(seconds):.2f} s")
    return 0 if all(met) and max(seconds) <= MOST_SECONDS else 1


if __name__ == "__main__":
    sys.exit(main())
