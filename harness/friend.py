"""A simulated person at a shared table, who polls as the table's script does."""

import re
import time
from dataclasses import dataclass, field

from harness.player import LOOK_AHEAD, Answer, Player

GAP_SECONDS = 0.7  # between two looks, in static/js/table/idle.js
AT_REST = 4  # times that, on one's own turn and at a summary
PHRASE_CHANCE = 0.01  # at each move

Place = tuple[str, int, int]  # a table's address, a round, and how many moves it has


@dataclass
class Party:
    """What the people of one table tell each other."""

    seats: tuple[int, ...]
    level: str
    link: str = ""
    tapped_at: dict[Place, float] = field(default_factory=dict)


@dataclass
class Friend(Player):
    party: Party = field(kw_only=True)
    delays: list[float] = field(default_factory=list)  # from a friend's tap until it is shown
    entered_at: float = 0.0  # the round
    news_at: float = 0.0
    asked_at: float = 0.0

    def sit_down(self) -> None:
        party = self.party
        if self.seat == 0:
            self._send("page", "/venner/", swap=False)
            party.link = self._submit("/venner/nyt-bord/", level=party.level, target="500")
        while not party.link:
            time.sleep(0.05)
        self._send("page", party.link, swap=False)
        if self.seat:
            self._submit(f"{party.link}saet-dig/", seat=str(self.seat))
        self._start_with_the_others()

    def step(self) -> None:
        if self.frames or self.phase != "match-over":
            return super().step()
        if self._post("omkamp").location:
            self._start_with_the_others()
        return None

    def _start_with_the_others(self) -> None:
        """It waits as the lobby's script does. The host starts when all have come."""
        link, full = self.party.link, f"{len(self.party.seats)} af 4"
        lobby = self._send("page", link, swap=False)
        while not lobby.location:
            if full in lobby.text and 'id="start"' in lobby.text:
                return self._show(self._send("page", self._submit(f"{link}start/"), swap=False))
            time.sleep(GAP_SECONDS)
            stamp = re.search(r'data-stamp="(.*?)"', lobby.text)
            news = self._send("page", f"{link}?set={stamp[1] if stamp else ''}")
            lobby = lobby if news.status == 204 else news
        return self._show(self._send("page", lobby.location, swap=False))

    def _submit(self, path: str, **form: str) -> str:
        form |= {
            "name": f"Ven {self.choices.randrange(10**6)}",
            "csrfmiddlewaretoken": self.browser.cookies["csrftoken"],
        }
        return self._send("page", path, form, swap=False).location

    def _think(self) -> None:
        super()._think()
        if time.monotonic() - self.news_at > AT_REST * GAP_SECONDS:
            self._ask_for_news()  # which changes nothing that the move depends on

    def _look(self, pause: float) -> None:
        for_a_person = re.search(r'class="seat [^"]*in-turn[^"]*person', self.table)
        since_the_last = time.monotonic() - self.asked_at
        gap = max(GAP_SECONDS - since_the_last, 0) if for_a_person else self._gap()
        time.sleep(self.pace * (gap if self.first_look_at else pause - LOOK_AHEAD))
        self.asked_at = time.monotonic()
        self.first_look_at = self.first_look_at or self.asked_at
        answer = self._ask_for_news(wait=bool(for_a_person))
        if answer.status not in (200, 204):
            time.sleep(1)
        self._show(answer)

    def _ask_for_news(self, *, wait: bool = False) -> Answer:
        shown, stamp = (self._find(rf'data-{name}="(\d*)"') for name in ("shown", "stamp"))
        address = f"{self.address}?vist={shown}&set={stamp}"
        return self._send("held", f"{address}&vent=1") if wait else self._send("reveal", address)

    def _move(self, name: str, code: str) -> None:
        address, round, shown = self._place()
        self.party.tapped_at[address, round, shown + 1] = time.monotonic()
        super()._move(name, code)
        if self.choices.random() < PHRASE_CHANCE:
            form = {"phrase": "godt", "csrfmiddlewaretoken": self.browser.cookies["csrftoken"]}
            self._send("move", f"{self.address}hilsen/", form)

    def _show(self, answer: Answer) -> None:
        if 'id="table"' in answer.text:
            self.news_at = time.monotonic()
            super()._show(answer)

    def _turn_to(self, frame: str) -> None:
        before, waited = (self._place(), self.phase == "wait") if self.table else (None, False)
        super()._turn_to(frame)
        place = self._place()
        if before is None or place[:2] != before[:2]:
            self.entered_at = self.shown_at
        elif waited and place != before and (tapped_at := self.party.tapped_at.get(place)):
            self.delays.append(self.shown_at - max(tapped_at, self.entered_at))

    def _place(self) -> Place:
        return self.address, int(self._find(r"Runde (\d+)")), int(self._find(r'data-shown="(\d+)"'))
