"""What a round against Mellem costs the web server and Postgres, beside other checkouts.

python -m benchmarks.round_cost [CHECKOUT ...] [--rounds 20] [--turns 5]
"""

import argparse
import time
from collections import Counter
from contextlib import ExitStack, chdir
from pathlib import Path
from random import Random

from harness import usage
from harness.player import Browser, Player
from harness.stacks import full_stack
from spades_site.command.stack import Stack

HERE = Path(__file__).resolve().parent.parent
ALL_FRAMES = {"Spades-Frames": "all"}  # as the script of 1.1 asked, so that it is measured fairly


def play(stack: Stack, rounds: int, seed: int) -> Counter[str]:
    """Each round with the step to the next one. The player sits through no pause."""
    browsers = [Browser(stack.port, ALL_FRAMES) for _ in range(4)]
    players = [Player(browser, "medium", Random(seed), (0, 0), 0) for browser in browsers]
    for player in players:  # several connections, to reach the server's several processes
        player.sit_down()

    def used() -> Counter[str]:
        time.sleep(0.1)
        cpu = {name: usage.cpu_seconds(getattr(stack, name).pid) for name in ("web", "postgres")}
        return Counter({**cpu, "requests": sum(player.statuses.total() for player in players)})

    before = used()
    for number in range(rounds):
        player = players[number % len(players)]
        while not player.phase.endswith("-over"):
            player.step()
        while player.phase != "bid":
            player.step()
    return used() - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkouts", nargs="*", type=Path, metavar="CHECKOUT")
    parser.add_argument("--rounds", type=int, default=20, help="in each turn")
    parser.add_argument("--turns", type=int, default=5, help="that the checkouts take")
    chosen = parser.parse_args()
    with ExitStack() as running:
        stacks = {}
        for checkout in (HERE, *(each.resolve() for each in chosen.checkouts)):
            with chdir(checkout):
                stacks[checkout] = running.enter_context(full_stack(PYTHONPATH=str(checkout)))
            play(stacks[checkout], chosen.rounds, seed=0)  # warms it up
        totals = {checkout: Counter[str]() for checkout in stacks}
        for turn in range(1, chosen.turns + 1):
            for checkout, stack in stacks.items():
                totals[checkout] += play(stack, chosen.rounds, seed=turn)
    rounds, own = chosen.rounds * chosen.turns, totals[HERE]["web"] + totals[HERE]["postgres"]
    for checkout, total in totals.items():
        web, postgres = (1000 * total[name] / rounds for name in ("web", "postgres"))
        print(
            f"{checkout.name}: {total['requests'] / rounds:.1f} requests a round,"
            f" {web:.0f} ms of web CPU and {postgres:.0f} ms in Postgres; this checkout takes"
            f" {own / (total['web'] + total['postgres']):.0%} of that"
        )


if __name__ == "__main__":
    main()
