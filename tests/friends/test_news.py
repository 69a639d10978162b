"""A table that waits for a friend has its request held until there is news."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from game.services import news
from tests.friends.people import SCRIPT, a_minute_passes, in_turn, started
from tests.support.waiting import until

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("jobs")]


@pytest.fixture
def mover_and_wait():
    people = started("Anna", "Bo")
    mover = in_turn(people)
    (other,) = set(people) - {mover}
    other.get(other.address)
    asked = {"vist": other.data("shown"), "set": other.data("stamp"), "vent": 1}

    def wait():
        try:
            return other.client.get(other.address, asked, headers=SCRIPT)
        finally:
            connection.close()

    return mover, wait


@pytest.mark.parametrize("event", ["a move", "a minute"])
def test_the_answer_comes_with_the_news(mover_and_wait, monkeypatch, event):
    monkeypatch.setattr(news, "LONGEST_WAIT_SECONDS", 60)
    mover, wait = mover_and_wait
    with ThreadPoolExecutor(1) as pool:
        held = pool.submit(wait)
        until(lambda: news._waiting)
        assert not held.done()
        mover.post("traek", bid=7) if event == "a move" else a_minute_passes()
        answer = held.result(30)
    assert ("byder 7." if event == "a move" else "Lad computeren spille") in answer.text


def test_with_no_news_the_wait_ends_in_204(mover_and_wait, monkeypatch):
    monkeypatch.setattr(news, "LONGEST_WAIT_SECONDS", 0.01)
    assert mover_and_wait[1]().status_code == 204


def test_beyond_the_limit_a_table_is_answered_at_once(mover_and_wait, monkeypatch, settings):
    settings.WAITING_TABLES = 0
    monkeypatch.setattr(news, "_comes", lambda *_: pytest.fail("it waited"))
    assert mover_and_wait[1]().status_code == 204
