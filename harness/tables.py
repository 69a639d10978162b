"""A few Svær tables that play on while something is done to the servers, and the audit after."""

import random
import sqlite3
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any
from uuid import UUID

import psycopg

from game.rules.cards import parse_cards
from game.rules.moves import parse_moves
from game.rules.round import RoundState
from harness.friend import Friend, Party
from harness.player import Browser, Move, Player

PATIENCE_SECONDS = 120


def rows(database: str | Path, query: str) -> list[Any]:
    """Reads a Postgres URL or a SQLite file, past the site."""
    opened = sqlite3.connect(database) if isinstance(database, Path) else psycopg.connect(database)
    with closing(opened):
        return list(opened.execute(query).fetchall())


class Tables:
    def __init__(self, port: int, database: str | Path, count: int) -> None:
        self.database = database
        self.players = [
            Player(Browser(port), "hard", random.Random(seed), thinking=(0.1, 0.4))
            for seed in range(count)
        ]
        self._threads: list[Future[None]] = []

    @contextmanager
    def playing(self) -> Iterator[None]:
        stop = threading.Event()

        def play(player: Player) -> None:
            with closing(player.browser.connection):
                player.sit_down()
                while not stop.is_set():
                    player.step()

        with ThreadPoolExecutor(len(self.players)) as pool:
            self._threads = [pool.submit(play, player) for player in self.players]
            try:
                yield
            finally:
                stop.set()

    def until(self, reached: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not reached():
            for thread in self._threads:
                if thread.done():
                    thread.result()  # raises what stopped the player
            assert time.monotonic() < deadline, f"Gave up waiting until {what}"
            time.sleep(0.1)

    def until_each_has_moved(self, more: int) -> None:
        goals = [(player, _acknowledged(player) + more) for player in self.players]
        self.until(
            lambda: all(_acknowledged(player) >= goal for player, goal in goals),
            "every table had played on",
        )

    def until_hard_answers(self) -> None:
        """Until Svær itself, and no stand-in, has made a new move at every table."""
        before = self._totals("hard_moves - stand_in_moves")

        def everywhere() -> bool:
            now = self._totals("hard_moves - stand_in_moves")
            return all(now.get(id, 0) > before.get(id, 0) for id in self._match_ids())

        self.until(everywhere, "Svær answered at every table")

    def stand_ins(self) -> int:
        totals = self._totals("stand_in_moves")
        return sum(totals.get(id, 0) for id in self._match_ids())

    def longest_wait(self, *, but_for: tuple[float, float] = (0, 0)) -> float:
        """In seconds, the table's own pause included, less any part inside `but_for`."""
        return max(
            end - start - max(0, min(end, but_for[1]) - max(start, but_for[0]))
            for player in self.players
            for start, end in player.waits
        )

    def audit(self) -> int:
        """Checks every stored round against the rules and the players. Gives the moves checked."""
        stored = {}
        query = "SELECT match_id, number, dealer, deal, moves FROM game_round"
        for match_id, number, dealer, deal, moves in rows(self.database, query):
            stored[_id(match_id), number] = _moves_by_seat(dealer, deal, moves)
        sent: defaultdict[tuple[str, int, int], list[Move]] = defaultdict(list)
        for player in self.players:
            for move in player.moves:
                sent[move.match_id, move.round, player.seat].append(move)
        for (match_id, number, seat), moves in sent.items():
            kept = stored.get((match_id, number), {}).get(seat, [])
            acknowledged = [move.code for move in moves if move.acknowledged]
            assert [code for code in kept if code in acknowledged] == acknowledged, (kept, moves)
            assert set(kept) <= {move.code for move in moves}, (kept, moves)
        return sum(map(_acknowledged, self.players))

    def _match_ids(self) -> list[str]:
        return [player.address.split("/")[2] if player.table else "" for player in self.players]

    def _totals(self, column: str) -> dict[str, int]:
        found = rows(self.database, f"SELECT id, {column} FROM game_match")
        return {_id(match_id): total for match_id, total in found}


class SharedTables(Tables):
    """Two people at each, as partners against Svær."""

    def __init__(self, port: int, database: str | Path, count: int) -> None:
        super().__init__(port, database, 0)
        self.players = [
            Friend(Browser(port), "", random.Random(seat), (0.1, 0.4), seat=seat, party=party)
            for party in (Party((0, 2), "hard") for _ in range(count))
            for seat in party.seats
        ]


def _id(stored: object) -> str:
    return str(UUID(str(stored)))


def _acknowledged(player: Player) -> int:
    return sum(move.acknowledged for move in player.moves)


def _moves_by_seat(dealer: int, deal: str, moves: str) -> dict[int | None, list[str]]:
    """Replays the round through the rules, which raise at an illegal move."""
    cards = parse_cards(deal)
    state = RoundState.restore(tuple(cards[at : at + 13] for at in range(0, 52, 13)), dealer, ())
    made = defaultdict(list)
    for move in parse_moves(moves):
        made[state.board.turn].append(str(move))
        state = state.after(move)
    return made
