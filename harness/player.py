"""A simulated player, who fetches and posts what a browser does at the table."""

import gzip
import random
import re
import time
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPException
from typing import NamedTuple
from urllib.parse import urlencode

from harness.frames import frames_in

RETRY_SECONDS = 1.5  # the script's pause after a failed change
LOOK_AHEAD = 0.04  # the script asks for a frame this long before it is due, on a fast network
BID = "3"

Response = tuple[int, Iterable[tuple[str, str]], bytes]  # the status, the headers and the body


class Answer(NamedTuple):
    status: int  # 0: the connection failed
    text: str
    location: str = ""  # that it sends the browser on to


class Move(NamedTuple):
    match_id: str
    round: int
    code: str
    acknowledged: bool


class Browser:
    """One kept-alive connection to a port on this machine, and its cookies."""

    def __init__(self, port: int, headers: dict[str, str] | None = None) -> None:
        self.headers = headers or {}
        self.connection = HTTPConnection("127.0.0.1", port, timeout=8)
        self.origin = f"http://127.0.0.1:{port}"
        self.cookies: dict[str, str] = {}

    def send(self, path: str, form: dict[str, str] | None = None, *, swap: bool = True) -> Answer:
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        headers = {"Accept-Encoding": "gzip", "Cookie": cookies, **self.headers}
        if swap:
            headers |= {"HX-Request": "true", "HX-Target": "table"}
        if form:
            headers |= {"Content-Type": "application/x-www-form-urlencoded", "Origin": self.origin}
        try:
            body = urlencode(form).encode() if form else b""
            status, fields, content = self.exchange("POST" if form else "GET", path, body, headers)
        except (OSError, HTTPException):
            self.connection.close()
            return Answer(0, "")
        location = ""
        for name, value in fields:
            if name.lower() == "set-cookie":
                cookie, _, rest = value.strip().partition("=")
                self.cookies[cookie] = rest.partition(";")[0]
            elif name.lower() == "content-encoding":
                content = gzip.decompress(content)
            elif name.lower() in ("location", "hx-redirect"):
                location = value
        return Answer(status, content.decode(errors="replace"), location)

    def exchange(self, method: str, path: str, body: bytes, headers: dict[str, str]) -> Response:
        self.connection.request(method, path, body or None, headers)
        response = self.connection.getresponse()
        return response.status, response.getheaders(), response.read()


@dataclass
class Player:
    browser: Browser
    level: str
    choices: random.Random
    thinking: tuple[float, float] = (1.0, 2.0)  # seconds before each of the player's own moves
    pace: float = 1.0  # the share of the table's own pauses that the player sits through
    tip_chance: float = 0.0
    seat: int = 0
    on_answer: Callable[[str, float, Answer], None] = lambda kind, seconds, answer: None

    table: str = ""
    frames: list[str] = field(default_factory=list)  # that have come, and are yet to be shown
    moves: list[Move] = field(default_factory=list)
    waits: list[tuple[float, float]] = field(default_factory=list)  # for a computer: from, until
    statuses: Counter[int] = field(default_factory=Counter)
    tips: int = 0
    shown_at: float = 0.0
    first_look_at: float = 0.0  # for this frame's successor

    def sit_down(self) -> None:
        page = self._send("page", "/", swap=False)
        for asset in re.findall(r'(?:href|src)="(/static/[^"]+\.(?:css|js))"', page.text):
            self._send("static", asset, swap=False)
        self._show(page)
        if self.table and self.level != "medium":
            self._post("niveau", level=self.level)

    def step(self) -> None:
        """One pause, and then one frame or one request."""
        if not self.table:
            time.sleep(RETRY_SECONDS)
            return self.sit_down()
        if self.frames:
            time.sleep(self.pace * int(self._find(r'data-pause="(\d+)"')) / 1000)
            return self._turn_to(self.frames.pop(0))
        if pause := re.search(r'data-pause="(\d+)"', self.table):
            return self._look(int(pause[1]) / 1000)
        self._think()
        if self.phase == "round-over":
            self._post("naeste")
        elif self.phase == "match-over":
            self._post("ny")
        elif 'data-tone="tip"' not in self.table and self.choices.random() < self.tip_chance:
            self.ask_for_tip()
        elif self.phase == "bid":
            self._move("bid", BID)
        else:
            cards = re.findall(r'name="card" value="(..)"([^>]*)>', self.table)
            legal = [code for code, rest in cards if "aria-disabled" not in rest]
            self._move("card", self.choices.choice(legal))
        return None

    def ask_for_tip(self) -> None:
        self._post("tip")
        self.tips += 1
        while "data-tip-pending" in self.table:
            self.step()

    @property
    def phase(self) -> str:
        return self._find(r'data-phase="([^"]+)"')

    @property
    def address(self) -> str:
        return self._find(r'data-address="([^"]+)"')

    def _think(self) -> None:
        time.sleep(self.choices.uniform(*self.thinking))

    def _look(self, pause: float) -> None:
        """Asks for more: after the frame's pause, and then less often the longer it takes."""
        address = f"{self.address}?vist=" + self._find(r'data-shown="(\d+)"')
        wait = self._gap() if self.first_look_at else pause - LOOK_AHEAD
        time.sleep(self.pace * wait)
        self.first_look_at = self.first_look_at or time.monotonic()
        answer = self._send("reveal", address)
        if answer.status not in (200, 204):
            time.sleep(1)
        self._show(answer)

    def _gap(self) -> float:
        """Between two looks, as in static/js/table/pace.js."""
        shortest = 0.08 if "data-tip-pending" in self.table else 0.2
        return max(shortest, min((time.monotonic() - self.first_look_at) / 3, 1))

    def _move(self, name: str, code: str) -> None:
        match_id, round = self.address.split("/")[2], int(self._find(r"Runde (\d+)"))
        answer = self._post("traek", **{name: code})
        taken = answer.status == 200 and 'data-tone="note"' not in answer.text
        self.moves.append(Move(match_id, round, code, taken))

    def _post(self, action: str, **fields: str) -> Answer:
        for name in ("csrfmiddlewaretoken", "version"):
            fields[name] = self._find(rf'name="{name}" value="([^"]*)"')
        answer = self._send("move", f"{self.address}{action}/", fields)
        self._show(answer)
        if answer.status != 200:  # unlike the script, it gives the change up
            time.sleep(RETRY_SECONDS)
            self._show(self._send("reveal", self.address))
        return answer

    def _send(
        self, kind: str, path: str, form: dict[str, str] | None = None, *, swap: bool = True
    ) -> Answer:
        started = time.perf_counter()
        answer = self.browser.send(path, form, swap=swap)
        self.statuses[answer.status] += 1
        self.on_answer(kind, time.perf_counter() - started, answer)
        return answer

    def _show(self, answer: Answer) -> None:
        if answer.status == 200:
            first, *self.frames = frames_in(answer.text)
            self._turn_to(first)

    def _turn_to(self, frame: str) -> None:
        now = time.monotonic()
        if self.table and self.phase == "wait":
            self.waits.append((self.shown_at, now))
        self.table, self.shown_at, self.first_look_at = frame, now, 0.0

    def _find(self, pattern: str) -> str:
        found = re.search(pattern, self.table)
        assert found, f"The table's markup has no {pattern}"
        return found[1]
