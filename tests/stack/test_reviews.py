"""The analysis on real servers: in the embedded pool, and on a Celery worker."""

import time

import pytest
from kombu import Connection

from game.services import background
from game.services.background import Queue
from harness.player import Browser
from tests.support.servers import seated

pytestmark = pytest.mark.stack

PATIENCE = 300  # seconds: the search may have to be compiled first


@pytest.mark.parametrize("site", ["server", "stack"])
def test_a_round_is_analysed_in_the_background(site, request):
    browser = Browser(request.getfixturevalue(site).port)
    player = seated(browser)
    while player.phase != "round-over":
        player.step()
    review = f"{player.address}gennemgang/1/"
    token = {"csrfmiddlewaretoken": browser.cookies["csrftoken"]}
    assert browser.send(f"{review}vis-kortene/", token, swap=False).status == 302
    assert "<progress" in browser.send(review, swap=False).text

    deadline = time.monotonic() + PATIENCE
    while browser.send(f"{review}status/").status != 286:
        assert time.monotonic() < deadline
        time.sleep(0.25)
    assert "Du ramte det bedste valg" in browser.send(review, swap=False).text


@pytest.mark.parametrize("site", ["server", "stack"])
def test_a_match_gets_its_spillestyrke(site, request):
    server = request.getfixturevalue(site)
    player = seated(Browser(server.port))
    while player.phase != "match-over":
        player.step()
    line = f"/statistik/spillestyrke/{player.address.split('/')[2]}/"
    deadline = time.monotonic() + PATIENCE
    while (answer := player.browser.send(line, swap=False)).status == 204:
        assert time.monotonic() < deadline
        time.sleep(0.25)
    assert "±" in answer.text


def test_idle_jobs_stand_last_in_a_line_of_bounded_length(stack, settings, monkeypatch, request):
    settings.REDIS_URL = stack.redis.url
    monkeypatch.setattr(background, "MOST_WAITING", 3)
    for line in ("idle", "backlog", "messages"):  # to a queue that no worker takes from
        monkeypatch.setitem(background.ROUTES, line, background.ROUTES[line] | {"queue": "spare"})
    request.addfinalizer(background._publishers.cache_clear)
    lines = [Queue.IDLE] * 4 + [Queue.BACKLOG, Queue.MESSAGES]
    taken = [background.submit(print, line.value, queue=line) for line in lines]
    assert taken == [True, True, True, False, True, True]
    with Connection(stack.redis.url) as broker:
        served = [broker.default_channel.basic_get("spare", True).payload[0][0] for _ in range(5)]
    assert served == ["messages", "backlog", "idle", "idle", "idle"]
