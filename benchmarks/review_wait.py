"""How long a player waits for one round's review, behind whole matches and beside Svær tables."""

import random
import tempfile
import time
from pathlib import Path

from harness.player import Browser, Player
from harness.stacks import SingleServer, full_stack
from harness.tables import Tables, rows

MATCHES = 20
TABLES = 10
DONE = 286  # htmx's "stop polling"


def played(port: int, seed: int, *, until: str) -> Player:
    player = Player(Browser(port), "medium", random.Random(seed), thinking=(0, 0), pace=0)
    player.sit_down()
    while player.phase != until:
        player.step()
    return player


def post(player: Player, page: str) -> None:
    form = {"csrfmiddlewaretoken": player.browser.cookies["csrftoken"]}
    player.browser.connection.close()  # it may have stood idle for too long
    assert player.browser.send(f"{player.address}gennemgang/{page}", form, swap=False).status == 302


def wait_for_first_round(player: Player) -> float:
    started, review = time.monotonic(), f"{player.address}gennemgang/1/"
    player.browser.send(review, swap=False)
    while player.browser.send(f"{review}status/").status != DONE:
        time.sleep(0.2)
    return time.monotonic() - started


def measure(name: str, port: int, database: str | Path) -> None:
    others = [played(port, seed, until="match-over") for seed in range(MATCHES)]
    asking = played(port, MATCHES, until="round-over")
    with (tables := Tables(port, database, TABLES)).playing():
        tables.until_each_has_moved(1)
        for other in others:
            post(other, "traener/")
        post(asking, "1/vis-kortene/")
        new, queued = wait_for_first_round(asking), wait_for_first_round(others[-1])
        ((left,),) = rows(
            database, "SELECT COUNT(*) FROM review_analysis WHERE finished_at IS NULL"
        )
    print(
        f"{name}: a new round {new:.1f} s, one from the backlog {queued:.1f} s; {left} still queued"
    )


def main() -> None:
    with full_stack() as stack:
        measure("stack", stack.port, stack.postgres.url)
    with tempfile.TemporaryDirectory() as folder, SingleServer(Path(folder)).serving() as server:
        measure("make run", server.port, server.database)


if __name__ == "__main__":
    main()
