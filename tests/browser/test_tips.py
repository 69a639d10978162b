"""Tip at the table, while it is on its way and when it has come."""

import pytest
from playwright.sync_api import expect

from game.models import Round
from tests.browser import routes, table
from tests.support import matches

pytestmark = pytest.mark.usefixtures("warm_search")


@pytest.mark.parametrize("position", [matches.with_a_choice, matches.at_the_bid])
def test_enter_waits_for_the_tip_and_then_plays_it(page, jobs, position):
    table.sit_down(page, round := position())
    for key in ("ArrowRight", "t", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#message")).to_have_text("Tippet er på vej …")
    table.pause_between_presses(page)
    page.keyboard.press("Enter")
    table.pause_between_presses(page)
    assert Round.objects.get().moves == round.moves

    jobs.run()
    tipped = page.locator("#table .tipped")
    tip = "0" if tipped.get_attribute("id") == "nil" else tipped.get_attribute("value")
    table.pause_between_presses(page)
    table.act(page, lambda: page.keyboard.press("Enter"))
    assert Round.objects.get().moves.startswith(f"{round.moves} {tip}".strip())


@pytest.mark.routes
def test_a_tap_on_a_card_does_not_wait_for_the_tip(page, jobs):
    table.sit_down(page, matches.with_a_choice())
    held = table.hand(page)
    looks = []
    page.route("**/*vist=*", lambda route: looks.append((route, route.fetch())))
    table.click(page, "#tip")
    jobs.run()
    route, older_table = routes.first_of(looks, page)
    table.click(page, table.LEGAL_CARD)

    with page.expect_response("**/*vist=*"):
        route.fulfill(response=older_table)
    table.phase(page)
    assert len(table.hand(page)) == len(held) - 1
