"""Tip: the search's move at every level, found in the background and kept for the coach."""

import re
from datetime import timedelta

import pytest
from django.db.models import F

from game.ai.players import decide
from game.ai.reasons import Voice
from game.ai.view import Level
from game.models import Match, Pov, Round
from game.review import services as reviews
from game.review.coach import judging
from game.review.coach.verdicts import Grade, Verdict
from game.rules.cards import parse_cards
from game.services import background, play, tips, turns
from tests.support import matches

pytestmark = pytest.mark.usefixtures("warm_search")


@pytest.fixture(autouse=True)
def never_late(monkeypatch):
    monkeypatch.setattr(turns, "ON_TIME", timedelta(hours=1))


@pytest.fixture
def seat(sit, jobs):
    return sit(matches.with_a_choice())


def tipped(seat, jobs):
    seat.post("tip")
    jobs.run()
    seat.poll()
    return parse_cards(seat.find(r'value="(\w\w)" class="[^"]*tipped'))[0]


@pytest.mark.parametrize("level", Level)
def test_the_tip_is_svaers_move_and_reason_at_every_level(seat, jobs, level):
    Match.objects.update(level=level)
    round = seat.round
    expected = decide(Level.HARD, round.view(round.state), voice=Voice.to_player())
    assert tipped(seat, jobs) == expected.move
    assert seat.message == f"Spil {expected.move.danish}. {expected.reason}"
    assert Match.objects.get().helped


def test_the_table_shows_that_a_tip_is_on_its_way_and_asks_once(seat, jobs):
    seat.post("tip")
    seat.post("tip")
    assert (seat.message, seat.poll().status_code, len(jobs)) == ("Tippet er på vej …", 204, 1)
    jobs.run()
    seat.poll()
    assert "data-tip-pending" not in seat.html
    assert seat.find(r'data-pause="(\d*)"') == ""


def test_without_javascript_the_page_reloads_until_the_tip_is_there(seat, jobs):
    answer = seat.client.post(f"{seat.address}tip/", {"version": seat.version}, follow=True)
    again = re.search(r'http-equiv="refresh" content="1;url=([^"]+)"', answer.text)[1]
    jobs.run()
    assert 'http-equiv="refresh"' not in seat.open(again).text
    assert seat.message.startswith("Spil ")


def test_a_tip_that_a_move_overtakes_is_dropped(seat, jobs):
    seat.post("tip")
    seat.move()
    jobs.run()
    seat.wait()
    assert "tipped" not in seat.html
    assert (seat.round.tip_move, seat.round.tips) == ("", "")


def test_mellem_stands_in_for_a_late_svaer_says_so_and_is_not_replaced(seat, jobs):
    seat.post("tip")
    Round.objects.update(tip_asked_at=F("tip_asked_at") - timedelta(seconds=5))
    seat.poll()
    said = seat.message
    assert said.startswith(f"Spil {matches.medium(seat.round).danish}. ")
    assert said.endswith(tips.STAND_IN_NOTE)
    jobs.run()
    seat.open(seat.address)
    assert seat.message == said


def test_with_a_dead_broker_mellem_stands_in_at_once(seat, monkeypatch):
    monkeypatch.setattr(background, "submit", lambda *args, **options: False)
    seat.post("tip")
    assert seat.message.endswith(tips.STAND_IN_NOTE)


def test_the_only_legal_card_needs_no_search(sit, jobs):
    seat = sit(matches.with_cards_left(1))
    seat.post("tip")
    assert (seat.message.endswith("Det er dit sidste kort."), jobs) == (True, [])


def test_a_bids_tip_marks_the_cards_that_it_counts_on(sit, jobs):
    round = matches.first_where(lambda round: round.state.board.bidding)
    hand = "C2 C3 C4 CA D2 D3 D4 H2 H3 H4 SQ SK SA".split()  # noqa: SIM905
    rest = [card.code for card in parse_cards(round.deal) if card.code not in hand]
    Round.objects.update(deal=" ".join(hand + rest), dealer=3, moves="")
    Match.objects.update(seed="tip")  # 3 and 4 are so close that the search's seed can decide
    seat = sit(round)
    seat.post("tip")
    jobs.run()
    seat.poll()
    assert seat.message.startswith("Byd 4. ")
    marked = re.findall(r'value="(\w\w)" class="[^"]*counted', seat.html)
    assert set(marked) == {"CA", "SQ", "SK", "SA"}


def test_the_coach_is_told_of_a_tip_even_after_fortryd(seat, jobs, monkeypatch):
    place, tip = len(seat.round.state.board.moves), tipped(seat, jobs)
    seat.move()
    seat.wait()
    seat.post("fortryd")
    assert "tipped" not in seat.html
    round = matches.play_round(matches.reread(seat.round))
    play.close_round(round)
    told = {}

    def judge(view, move, given):
        told[len(view.board.moves)] = given
        return Verdict(len(view.board.moves), move, Grade.BEST, move)

    monkeypatch.setattr(judging, "judge", judge)
    reviews.request_analysis(Pov.of_host(round))
    jobs.run()
    assert {key: given for key, given in told.items() if given} == {place: [tip]}


def test_tips_from_lines_that_were_left_are_limited(seat, jobs):
    on_the_line = seat.round.moves[:1]
    stray = [f"13 13 13 13 {number}" for number in range(99)]
    Round.objects.update(tips="\n".join([on_the_line, *stray]))
    tipped(seat, jobs)
    seat.move()
    assert seat.round.tips.splitlines()[:-1] == [on_the_line, *stray[-turns.MOST_STRAY_TIPS :]]
