"""Svær's turns, which are taken in the background."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from game.models import Match
from game.services import background, turns
from tests.support import matches

pytestmark = pytest.mark.usefixtures("warm_search")


@pytest.fixture
def waiting(sit, jobs):
    """A seat that has bid, and waits for Oskar."""
    seat = sit(matches.against_svaer_at_the_bid(jobs))
    seat.move()
    return seat


def let_pass(seconds):
    Match.objects.update(waiting_since=F("waiting_since") - timedelta(seconds=seconds))


def test_svaer_never_thinks_in_a_request(waiting, jobs):
    moves = waiting.round.moves
    assert waiting.poll().status_code == 204
    assert (waiting.round.moves, len(jobs)) == (moves, 1)
    jobs.run()
    waiting.wait()
    assert (waiting.phase, Match.objects.get().stand_in_moves) == ("play", 0)


def test_a_job_that_is_delivered_twice_makes_one_move(waiting, jobs):
    count = len(waiting.round.state.board.moves)
    job, args = jobs.pop()
    job(*args)
    job(*args)
    assert len(waiting.round.state.board.moves) == count + 1


def test_an_answer_that_undo_overtakes_is_dropped(waiting, jobs, monkeypatch):
    think = turns.choose

    def undo_meanwhile(*args, **options):
        waiting.post("fortryd")
        return think(*args, **options)

    monkeypatch.setattr(turns, "choose", undo_meanwhile)
    jobs.run()
    assert waiting.round.state.board.bids[:2] == (None, None)


def test_the_same_move_gets_the_same_replies_however_busy_svaer_is(waiting, jobs):
    jobs.run()
    replies = waiting.round.moves
    waiting.post("fortryd")
    waiting.move()
    assert (waiting.round.moves, jobs) == (replies, [])


def test_an_overdue_turn_is_queued_again_once(waiting, jobs):
    let_pass(turns.OVERDUE.total_seconds() + 0.1)
    waiting.poll()
    assert len(jobs) == 2
    Match.objects.update(waiting_since=timezone.now() - turns.OVERDUE)
    waiting.poll()
    assert len(jobs) == 2


def test_mellem_stands_in_when_no_answer_comes(waiting):
    round = waiting.round
    expected, place = matches.medium(round), len(round.state.board.moves)
    let_pass(5)
    assert waiting.poll().status_code == 200
    round = waiting.round
    assert (round.state.board.moves[place], round.stand_in_places) == (expected, [place])
    assert round.match.stand_in_moves == 1


def test_svaer_gets_a_fresh_chance_at_a_table_that_was_left(waiting, jobs):
    jobs.clear()
    let_pass(3600)
    waiting.poll()
    assert (len(jobs), Match.objects.get().stand_in_moves) == (1, 0)


def test_a_dead_broker_costs_no_wait(sit, jobs, monkeypatch):
    seat = sit(matches.against_svaer_at_the_bid(jobs))
    monkeypatch.setattr(background, "submit", lambda *args, **options: False)
    seat.move()
    seat.wait()
    assert seat.phase == "play"


def test_svaer_thinks_less_the_longer_its_job_has_queued():
    efforts = [turns.effort_after(timedelta(seconds=late)) for late in (0, 0.5, 1, 60)]
    assert efforts == sorted(set(efforts), reverse=True)
    assert (efforts[0], efforts[-1]) == (1, turns.LEAST_EFFORT)
