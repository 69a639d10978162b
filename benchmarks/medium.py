"""Counts the mistakes that the coach finds in Mellem's play, by cause.

python -m benchmarks.medium [--rounds 250] [--seed TEXT]
"""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import islice

from benchmarks.coach import match_rounds
from game.ai.players import warm_up
from game.review.coach.verdicts import Unit, Verdict
from game.rules.round import RoundState
from game.rules.seats import SEATS
from harness.planting import ALL_MEDIUM, Table

LEAST_POINTS, MOST_IN_A_HUNDRED = 20, 20


def costly_mistakes(played: tuple[Table, RoundState]) -> list[Verdict]:
    """Of all four seats. One that is counted in the chance of the match has no points to go by."""
    table, state = played
    verdicts = (verdict for seat in SEATS for verdict in table.coach(state, seat, []))
    mistakes = (verdict for verdict in verdicts if verdict.is_mistake)
    return [each for each in mistakes if each.points >= LEAST_POINTS or each.unit is Unit.MATCH]


def main() -> int:
    parser = argparse.ArgumentParser(description="Counts Mellem's mistakes. Status 1 is a miss.")
    parser.add_argument("--rounds", type=int, default=250, help="each is judged in all four seats")
    parser.add_argument("--seed", default="benchmark")
    chosen = parser.parse_args()
    warm_up()
    rounds = islice(match_rounds(chosen.seed, ALL_MEDIUM), chosen.rounds)
    with ProcessPoolExecutor() as pool:
        found = [each for mistakes in pool.map(costly_mistakes, rounds) for each in mistakes]
    hundreds = chosen.rounds * len(SEATS) / 100
    for theme, times in Counter(each.theme for each in found).most_common():
        print(f"{theme}: {times / hundreds:.1f}")
    in_points = sum(each.unit is Unit.POINTS for each in found) / hundreds
    print(f"A seat's mistakes in 100 rounds, of {LEAST_POINTS} points or more: {in_points:.1f}")
    print(f"With every one that is counted in the chance of the match: {len(found) / hundreds:.1f}")
    return int(len(found) / hundreds > MOST_IN_A_HUNDRED)


if __name__ == "__main__":
    sys.exit(main())
