"""Locust's users, as benchmarks.load runs them. It reads the figures from the JSON on stdout."""

import itertools
import json
import os
import random
import time
from typing import Any
from urllib.parse import urlsplit

from geventhttpclient import HTTPClient
from locust import User, constant_pacing, events, task
from locust.env import Environment

from harness import usage
from harness.friend import Friend, Party
from harness.player import Answer, Browser, Player, Response

# Of ten tables, one is on Svær.
LEVELS = itertools.cycle(["hard", "easy", *["medium"] * 3, "easy", *["medium"] * 4])
SEEDS = itertools.count()
TIP_CHANCE = 0.05


class LightBrowser(Browser):
    """Locust's fast HTTP client, since the load generator shares its cores with the site."""

    def __init__(self, port: int) -> None:
        super().__init__(port)
        self.client = HTTPClient("127.0.0.1", port, network_timeout=8)

    def exchange(self, method: str, path: str, body: bytes, headers: dict[str, str]) -> Response:
        with self.client.request(method, path, body, headers) as response:
            return response.status_code, list(response.items()), bytes(response.read())


class Measured(User):
    abstract = True

    def on_start(self) -> None:
        self.browser = LightBrowser(urlsplit(self.host).port)

    def count(self, kind: str, seconds: float, answer: Answer) -> None:
        failed = answer.status not in (200, 204, 302) or 'data-tone="note"' in answer.text
        self.environment.events.request.fire(
            request_type="HTTP",
            name="no news" if answer.status == 204 else kind,
            response_time=1000 * seconds,
            response_length=0,
            exception=RuntimeError(f"{kind} got {answer.status}") if failed else None,
        )


class Table(Measured):
    def on_start(self) -> None:
        super().on_start()
        choices = random.Random(next(SEEDS))
        self.player = Player(
            self.browser, next(LEVELS), choices, tip_chance=TIP_CHANCE, on_answer=self.count
        )
        self.player.sit_down()

    @task
    def play(self) -> None:
        self.player.step()


class AtSharedTable(Measured):
    arrivals = itertools.count()
    parties: dict[int, Party] = {}

    def on_start(self) -> None:
        super().on_start()
        number, seat = divmod(next(self.arrivals), 4)
        party = self.parties.setdefault(number, Party((0, 1, 2, 3), "medium"))
        choices = random.Random(next(SEEDS))
        self.friend = Friend(
            self.browser, "", choices, seat=seat, on_answer=self.count, party=party
        )
        self.friend.sit_down()

    @task
    def play(self) -> None:
        self.friend.step()
        while self.friend.delays:
            self.environment.stats.log_request("SEEN", "move", 1000 * self.friend.delays.pop(), 0)


class OneQuery(Measured):
    wait_time = constant_pacing(0.2)

    @task
    def ask(self) -> None:
        started = time.perf_counter()
        answer = self.browser.send("/one-query/")
        self.count("reveal", time.perf_counter() - started, answer)


@events.init_command_line_parser.add_listener
def add_options(parser: Any) -> None:
    parser.add_argument("--servers", default="{}", help="JSON: each server's name and process id")
    parser.add_argument("--friends", type=int, default=0, help="of the users, at shared tables")


@events.init.add_listener
def measure_after_the_ramp(environment: Environment, **_: Any) -> None:
    servers = {**json.loads(environment.parsed_options.servers), "locust": os.getpid()}
    if friends := environment.parsed_options.friends:
        AtSharedTable.weight, Table.weight = friends, environment.parsed_options.num_users - friends
    errors: list[str] = []  # from the start, ramp included
    at_start: dict[str, float] = {}

    def used() -> dict[str, float]:
        return {"wall": time.monotonic()} | {
            name: usage.cpu_seconds(pid) for name, pid in servers.items()
        }

    @events.request.add_listener
    def note_failure(exception: Exception | None, **_: Any) -> None:
        if exception:
            errors.append(str(exception))

    events.user_error.add_listener(note_failure)

    @events.spawning_complete.add_listener
    def begin(**_: Any) -> None:
        environment.stats.reset_all()
        at_start.update(used())

    @events.test_stopping.add_listener
    def report(**_: Any) -> None:
        swaps = environment.stats.get("reveal", "HTTP")
        swaps.extend(environment.stats.get("move", "HTTP"))
        seen = environment.stats.get("move", "SEEN")
        figures = {
            "swaps": swaps.num_requests,
            "ms": [swaps.get_response_time_percentile(share) for share in (0.5, 0.95, 0.99)],
            "no_news": environment.stats.get("no news", "HTTP").num_requests,
            "held": environment.stats.get("held", "HTTP").num_requests,
            "seen": seen.num_requests,
            "seen_ms": [seen.get_response_time_percentile(share) for share in (0.5, 0.95, 0.99)],
            "errors": errors,
            "seconds": {name: total - at_start[name] for name, total in used().items()},
        }
        print(json.dumps(figures), flush=True)
