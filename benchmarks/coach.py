"""Measures the coach: planted mistakes found, false flags, and CPU time a round.

python -m benchmarks.coach [--rounds 100] [--seed TEXT] [--only planted|clean|careless]
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from statistics import fmean

from game.ai.players import choose, warm_up
from game.ai.view import Level
from game.review.coach.verdicts import Grade, ranked
from game.rules import playout
from game.rules.moves import Move
from game.rules.round import RoundState
from game.rules.scoring import LONG_TARGET
from game.rules.seats import SEATS, VIEWER
from harness.planting import Table, broken_nil, ducked_trick, planted_rounds

LEAST_FOUND, MOST_FLAGGED, MOST_SECONDS = 0.9, 0.02, 1.0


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
            places = [m.place for m in ranked(table.coach(state, VIEWER, seconds), Grade.MISTAKE)]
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
        if state.board.turn == VIEWER:
            return rng.choice(range(6) if state.board.bidding else state.legal_moves())
        return choose(Level.MEDIUM, table.view(state))

    return playout.play_out(table.dealt(), move)


def measure_careless(seed: str, rounds: int, seconds: list[float]) -> None:
    """A player who moves at random has the most mistakes to explain, and so takes longest."""
    for number in range(rounds):
        table = Table(f"{seed}:careless:{number}")
        table.coach(careless_round(table), VIEWER, seconds)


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
