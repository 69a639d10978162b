"""Measures Tip: whether the coach agrees with it, how soon it comes, and what moves pay for it.

python -m benchmarks.tips [--rounds 200] [--tips 300] [--seed TEXT] [--only coach|speed|flood]
"""

import argparse
import sys
import time
from itertools import islice
from random import Random
from statistics import median, quantiles

from benchmarks.coach import match_rounds
from game.ai.view import Level
from game.review.coach import judging
from game.rules.seats import VIEWER
from harness.planting import ALL_MEDIUM
from harness.player import Browser, Player
from harness.stacks import full_stack
from harness.tables import Tables, rows

MOST_FAULTED, MOST_SECONDS = 0.02, 0.4
STAND_IN = "Tippet er fra Mellem"
FLOODERS, FLOOD_SECONDS = 30, 30


def measure_agreement(seed: str, rounds: int) -> bool:
    """The player follows every tip at a Mellem table."""
    knowing = unaware = 0
    for table, state in islice(match_rounds(seed, (Level.HARD, *ALL_MEDIUM[1:])), rounds):
        turns = [(table.view(before), tip) for before, tip in judging.choices(state, VIEWER)]
        unaware += any(judging.judge(view, tip).is_mistake for view, tip in turns)
        knowing += any(judging.judge(view, tip, tips=[tip]).is_mistake for view, tip in turns)
    print(f"Rounds faulted, of {rounds}: {knowing}, and {unaware} if the coach knows of no tips")
    return not knowing and unaware < MOST_FAULTED * rounds


def measure_speed(seed: str, tips: int) -> bool:
    """From the tap until the table, polling at its own pace, has the tip."""
    waits, stand_ins = [], 0
    with full_stack() as stack:
        player = Player(Browser(stack.port), "medium", Random(seed), thinking=(0, 0), pace=0)
        player.sit_down()
        while len(waits) < tips:
            if player.phase in ("bid", "play"):
                began, player.pace = time.perf_counter(), 1
                player.ask_for_tip()
                waits.append(time.perf_counter() - began)
                stand_ins += STAND_IN in player.table
                player.pace = 0
            player.step()
    slow = quantiles(waits, n=20)[-1]
    print(f"{tips} tips: median {median(waits):.3f} s, p95 {slow:.3f} s, {stand_ins} from Mellem")
    return slow <= MOST_SECONDS and not stand_ins


def measure_flood() -> bool:
    """Four Svær tables play beside players who never think, without tips and then with."""
    for tip_chance in (0, 0.9):
        with full_stack() as stack:
            tables = Tables(stack.port, stack.postgres.url, 4)
            for number in range(FLOODERS):
                flooder = Player(Browser(stack.port), "medium", Random(number), thinking=(0, 0))
                flooder.tip_chance = tip_chance
                tables.players.append(flooder)
            with tables.playing():
                time.sleep(FLOOD_SECONDS)
            sums = "sum(hard_moves), sum(hard_wait_ms), sum(stand_in_moves)"
            [(moves, waited, stand_ins)] = rows(tables.database, f"select {sums} from game_match")
        tips = sum(player.tips for player in tables.players)
        print(
            f"{tips} tips, {moves} moves: a wait of {waited / moves:.0f} ms, {stand_ins} stand-ins"
        )
    return not stand_ins


def main() -> int:
    parser = argparse.ArgumentParser(description="Measures Tip. Exit status 1 is a miss.")
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--tips", type=int, default=300)
    parser.add_argument("--seed", default="benchmark")
    parser.add_argument("--only", choices=["coach", "speed", "flood"])
    chosen = parser.parse_args()
    parts = {
        "coach": lambda: measure_agreement(chosen.seed, chosen.rounds),
        "speed": lambda: measure_speed(chosen.seed, chosen.tips),
        "flood": measure_flood,
    }
    met = [measure() for name, measure in parts.items() if chosen.only in (None, name)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
