"""The analysis on real servers: in the embedded pool, and on a Celery worker."""

import time

import pytest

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
