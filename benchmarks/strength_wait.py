"""How soon after a match's last card its Spillestyrke is ready, on a quiet server."""

import random
import tempfile
import time
from pathlib import Path
from statistics import median

from harness.player import Browser, Player
from harness.stacks import SingleServer, full_stack

MATCHES = 10
BETWEEN_ROUNDS = 1.0  # seconds, where a real round takes a minute or more


def wait_after_a_match(port: int, seed: int) -> float:
    player = Player(Browser(port), "medium", random.Random(seed), thinking=(0, 0), pace=0)
    player.sit_down()
    while player.phase != "match-over":
        goes_on = player.phase == "round-over"
        player.step()
        time.sleep(BETWEEN_ROUNDS * goes_on)
    ended, line = time.monotonic(), f"/statistik/spillestyrke/{player.address.split('/')[2]}/"
    while player.browser.send(line, swap=False).status == 204:
        time.sleep(0.05)
    return time.monotonic() - ended


def measure(name: str, port: int) -> None:
    waits = [wait_after_a_match(port, seed) for seed in range(MATCHES)]
    print(f"{name}: median {median(waits):.2f} s, at most {max(waits):.2f} s, in {MATCHES} matches")


def main() -> None:
    with full_stack() as stack:
        measure("stack", stack.port)
    with tempfile.TemporaryDirectory() as folder, SingleServer(Path(folder)).serving() as server:
        measure("make run", server.port)


if __name__ == "__main__":
    main()
