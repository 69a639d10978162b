"""Random orders of all that people can do at a table. Every answer to anybody is read for cards.

`ORDERS=200 pytest tests/friends/test_any_order.py` tries that many seeds.
"""

import json
import os
import random
import re

import pytest

from game.models import Match, Round, TakenSeat, queries
from game.rules.cards import DECK
from game.services import turns
from tests.friends.people import Person, a_minute_passes
from tests.support.matches import medium

pytestmark = pytest.mark.django_db
BY_WORDS = {card.danish: card for card in DECK}
CODES = {card.code: card for card in DECK}


def cards_in(text):
    text = re.sub(r'(?s)<svg class="sprite".*?</svg>', "", text)  # the deck's drawings
    named = re.findall("|".join(BY_WORDS), text.lower())
    drawn = {(int(suit), int(rank)) for suit, rank in re.findall(r"#kort-(\d)-(\d+)", text)}
    return {
        *(BY_WORDS[each] for each in named),
        *(CODES[each] for each in re.findall(r'(?<=[" -])[CDHS][2-9TJQKA](?=[" ])', text)),
        *(card for card in DECK if (card.suit, card.rank) in drawn),
    }


class Watched(Person):
    """Holds each answer against what this person may know at that moment."""

    match_id = None

    def _read(self, response):
        round = self.match_id and queries.current_round(self.match_id)
        if round and not response.streaming and response.status_code != 404:
            self._check(response.text, round)
        return super()._read(response)

    def _check(self, text, round):
        if round.match.playing:
            assert round.match.seed not in text
        # An earlier round is over, and all 52 cards were played in it.
        earlier = re.search(r"Runde (\d+) · til", text)
        if not (earlier and int(earlier[1]) < round.number):
            assert cards_in(text) <= self.may_see(round)

    def may_see(self, round):
        seat = round.match.seat_of(self.id)
        if not (seat and round.match.begun_at) or (seat.has_left and round.match.playing):
            return set()
        return {*round.state.board.played, *round.state.deal[seat.number]}


class Evening:
    def __init__(self, seed, jobs):
        self.random, self.jobs = random.Random(seed), jobs
        self.people = [Watched(f"Ven {number}") for number in range(5)]
        self.link = self.people[0].open_table(level=self.random.choice(["medium", "hard"]))
        Watched.match_id = self.match_id = Match.objects.get().pk
        self.address = Match.objects.get().get_absolute_url()
        self.stored, self.own_moves = {}, set()

    @property
    def round(self):
        return queries.current_round(self.match_id)

    def act(self, person, action, **form):
        """From the table as the person last saw it, however long ago."""
        if 'id="table"' not in person.html:
            person.get(self.address)
        if 'id="table"' in person.html:
            person.post(action, **form)

    def sit(self, person):
        person.sit(self.link, seat=self.random.choice(["", 0, 1, 2, 3]))

    def get_up(self, person):
        seat = self.random.choice(self.round.match.seats)
        person.submit(f"{self.link}fjern/", who=seat.pk)

    def start(self, person):
        person.submit(f"{self.link}start/")

    def move(self, person):
        """Mostly the one in turn, with a move that is legal, and often twice."""
        round = self.round
        if round.state.board.over:
            return self.act(person, "naeste")
        place, move = len(round.state.board.moves), medium(round)
        holder = self.holder(round)
        if holder and self.random.random() < 0.8:
            person = holder
            self.look(person)
        form = {"bid" if isinstance(move, int) else "card": str(move)}
        if 'id="table"' not in person.html:
            return None
        seen = person.version
        for _ in range(self.random.choice([1, 2])):
            self.act(person, "traek", version=seen, **form)
        now = self.round
        if place in now.chosen_places and now.number == round.number:
            assert (person, now.state.board.moves[place]) == (holder, move)
            self.own_moves.add((round.number, place))
        return None

    def holder(self, round):
        turn = round.state.board.turn
        return next((p for p in self.people if round.match.people.get(p.id, -1) == turn), None)

    def look(self, person):
        person.look() if 'id="table"' in person.html else person.get(self.address)

    def take_over(self, person):
        a_minute_passes()
        self.look(person)
        self.act(person, "overlad")

    def come_back(self, person):
        self.act(person, "tilbage") if self.random.random() < 0.5 else person.get(self.address)

    def greet(self, person):
        self.act(person, "hilsen", phrase="hej")

    def leave(self, person):
        self.act(person, "forlad", confirmed=1)

    def delete(self, person):
        person.delete_data()
        self.people[self.people.index(person)] = Watched(person.name)

    def snoop(self, person):
        round = self.round
        table = person.html
        for page in ("regnskab/", "kamp.json", f"gennemgang/{round.number}/stik/1/"):
            if round.match.playing and not round.state.board.over:
                person.get(self.address + page)
        person.get("/venner/")
        person.html = table
        download = json.loads(person.client.get("/mine-data/hent/").getvalue())
        for match in download["shared_matches"]:
            assert len(match["rounds"]) <= round.number - (not round.state.board.over)
            assert cards_in(json.dumps(match["open_round"])) <= person.may_see(round)
            assert match["seed"] is None or not round.match.playing

    def work(self, _):
        self.jobs.run()

    def step(self):
        weights = {self.sit: 8, self.get_up: 1, self.start: 2, self.snoop: 1, self.delete: 0.3}
        if self.round.match.begun_at:
            weights = {self.move: 30, self.work: 12, self.look: 5, self.take_over: 4}
            weights |= {self.come_back: 3, self.greet: 2, self.snoop: 1, self.sit: 0.5}
            weights |= {self.leave: 0.4, self.delete: 0.4}
        (action,) = self.random.choices(list(weights), list(weights.values()))
        action(self.random.choice(self.people))

    def check(self):
        """Moves are only ever added, and a table never waits for what will not come."""
        for round in Round.objects.filter(match=self.match_id).select_related("match"):
            assert round.moves.startswith(self.stored.get(round.number, ""))
            self.stored[round.number] = round.moves
            by_people = {place for number, place in self.own_moves if number == round.number}
            assert list(round.chosen_places) == sorted(by_people)
        round = self.round
        match = round.match
        if match.playing and match.begun_at:
            assert match.seats_of_present
            waits_for_svaer = round.state.board.turn not in (None, *match.seats_of_present)
            assert bool(match.waiting_since) == waits_for_svaer

    def finish_the_round(self):
        """One person alone can always get there."""
        last = next(p for p in self.people if p.id in self.round.match.people)
        last.get(self.address)
        while not (round := self.round).state.board.over:
            if round.match.waiting_since:
                turns.take_hard_turn(str(self.match_id), round.match.version)
            elif last.look() and last.phase == "round-over":
                last.post("naeste")
            else:
                last.move() if self.holder(round) is last else last.post("overlad")
            a_minute_passes()


@pytest.mark.parametrize("seed", range(int(os.environ.get("ORDERS", "6"))))
def test_the_match_goes_on_with_each_move_once_and_no_hidden_card_shown(seed, jobs, monkeypatch):
    choose = turns.choose
    monkeypatch.setattr(turns, "choose", lambda level, view, **_: choose(turns.Level.MEDIUM, view))
    monkeypatch.setattr(Watched, "match_id", None)
    evening = Evening(seed, jobs)
    for _ in range(160):
        evening.step()
        if evening.round is None:
            assert not TakenSeat.objects.exists()
            return
        evening.check()
    if evening.round.match.playing and evening.round.match.begun_at:
        evening.finish_the_round()


def test_the_watch_would_see_a_card():
    text = 'value="SA" href="#kort-1-2" Hjerter 10, ["C3", "DK"]'
    assert {card.code for card in cards_in(text)} == {"SA", "D2", "HT", "C3", "DK"}
