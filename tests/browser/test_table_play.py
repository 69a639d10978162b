"""Whole rounds and matches, by each way of playing."""

import json
import time

import pytest

from game.models import Match
from tests.browser import table
from tests.browser.looks import DESKTOP, PHONE, assert_accessible
from tests.support import matches

pytestmark = pytest.mark.usefixtures("quick_pace")


@pytest.mark.slow
def test_a_whole_match_by_mouse(new_page, site_url, replies_at_once):
    page = new_page(DESKTOP)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto("/")
    page.get_by_role("button", name="Visning").click()
    table.act(page, page.get_by_label("Kort kamp").check)
    page.keyboard.press("Escape")

    # High cards take tricks, which spares the opponents the bags that would drag the match out.
    table.play_match(page, tricks=3, pick=-1)

    match = Match.objects.get()
    winners = "Du og Mille" if match.host.score_us > match.host.score_them else "Oskar og Freja"
    assert page.locator("#summary-title").inner_text() == f"{winners} vandt"
    assert_accessible(page)
    page.get_by_text("Mere", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Hent kampen").click()
    record = json.loads(download.value.path().read_text())
    assert record["target"] == 300 <= max(match.host.score_us, match.host.score_them)
    assert record["rounds"][-1]["scores"] == [match.host.score_us, match.host.score_them]
    assert all(url.startswith(site_url) for url in asked)

    table.click(page, "#onward")
    assert table.phase(page) == "bid"
    assert len(table.hand(page)) == 13


class Finger:
    """Real touch events, which Playwright itself offers only as a tap."""

    def __init__(self, page):
        self.session = page.context.new_cdp_session(page)
        self.page = page

    def send(self, kind, *points, **more):
        touches = [{"x": x, "y": y} for x, y in points]
        event = {"type": kind, "touchPoints": touches, **more}
        self.session.send("Input.dispatchTouchEvent", event)

    def middle(self, element):
        element.element_handle().wait_for_element_state("stable")
        box = element.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, element):
        """Playwright's own tap scrolls the page when it has to wait for a moving element."""
        self.page.touchscreen.tap(*self.middle(element))

    def flick(self, card, right, up):
        """A drag that is let go at speed. The time stamps make it as fast on a slow machine."""
        (x, y), began = self.middle(card), time.time()
        for frame in range(6):
            point = x + right * frame / 5, y - up * frame / 5
            self.send("touchMove" if frame else "touchStart", point, timestamp=began + frame / 125)
        self.send("touchEnd", timestamp=began + 0.045)

    def drag(self, card, up):
        x, y = self.middle(card)
        self.send("touchStart", (x, y))
        for share in (0.3, 0.6, 1):
            self.send("touchMove", (x, y - up * share))

    def let_go(self):
        self.send("touchEnd")


@pytest.mark.slow
def test_a_round_by_touch_and_drag(new_page):
    page = new_page(PHONE, has_touch=True, is_mobile=True, reduced_motion="no-preference")
    page.goto("/")
    finger = Finger(page)
    finger.tap(page.locator("#more"))
    table.act(page, lambda: finger.tap(page.locator("#send-bid")))
    card = page.locator(table.LEGAL_CARD).first

    assert table.phase(page) == "play"
    table.pause_between_presses(page)
    version = Match.objects.get().version
    finger.drag(card, up=25)
    finger.let_go()
    table.pause_between_presses(page)
    assert (len(table.hand(page)), Match.objects.get().version) == (13, version)

    for left in range(13, 0, -1):
        assert table.phase(page) == "play"
        assert len(table.hand(page)) == left
        table.pause_between_presses(page)
        if left % 3:
            finger.drag(card, up=140)
            assert table.phase(page) == "play"  # nothing happens until the finger lets go
            table.act(page, finger.let_go)
        else:
            table.act(page, lambda: finger.tap(card))
    assert table.phase(page) == "round-over"
    assert page.evaluate("scrollY") == 0
    assert Match.objects.get().rounds.get().state.board.bids[0] == 4


@pytest.mark.parametrize(("right", "up", "cards_left"), [(0, 250, 12), (200, 0, 13)])
def test_the_tap_after_a_flick_counts(new_page, right, up, cards_left):
    page = new_page(PHONE, has_touch=True, is_mobile=True)
    page.goto("/")
    finger = Finger(page)
    table.act(page, lambda: page.tap("#send-bid"))
    assert table.phase(page) == "play"
    table.pause_between_presses(page)
    button = finger.middle(page.locator("#show-display"))

    finger.flick(page.locator(table.LEGAL_CARD).first, right, up)
    page.wait_for_function(
        f"() => document.querySelectorAll('#hand button').length == {cards_left}"
    )
    assert table.phase(page) == "play"
    page.touchscreen.tap(*button)

    page.wait_for_selector("#display.open", timeout=5000)


@pytest.mark.quick
def test_a_round_by_keyboard_alone(new_page, warm_search):
    page = new_page(DESKTOP)
    table.sit_down(page, matches.at_the_bid())
    press = page.keyboard.press

    table.act(page, lambda: press("n"))
    assert table.phase(page) == "play"
    assert Match.objects.get().rounds.get().state.board.bids[0] == 0
    table.act(page, lambda: press("Control+z"))
    for key in ("ArrowUp", "ArrowRight", "ArrowDown"):
        press(key)
    table.act(page, lambda: press("Enter"))
    assert Match.objects.get().rounds.get().state.board.bids[0] == 4

    while table.phase(page) == "play":
        held = table.hand(page)
        assert page.evaluate("document.activeElement.matches('#hand .lit')")
        if len(held) == 12:
            press("t")
            page.wait_for_selector("#hand .tipped:focus")
        else:
            press("ArrowLeft")
        chosen = page.evaluate("document.activeElement.value")
        table.act(page, lambda: press("Enter"))
        assert set(held) - set(table.hand(page)) == {chosen}

    assert page.evaluate("document.activeElement.textContent") == "Næste runde"
    table.pause_between_presses(page)
    table.act(page, lambda: press("Enter"))
    assert table.phase(page) == "bid"
    assert page.evaluate("document.activeElement.textContent") == "Byd"


@pytest.mark.slow
def test_a_round_without_javascript(new_page, warm_search):
    page = new_page(PHONE, java_script_enabled=False)

    def submit(selector):
        with page.expect_navigation():
            page.locator(selector).first.click()

    page.goto("/")
    page.click("#show-display")
    page.get_by_label("Hurtigere computere").check()
    submit("#display .button")
    page.fill("#bid", "7")
    submit("#more")
    assert page.input_value("#bid") == "8"
    page.fill("#bid", "4")
    with page.expect_navigation():
        page.press("#bid", "Enter")
    assert Match.objects.get().rounds.get().state.board.bids[0] == 4
    assert table.phase(page) == "play"
    submit("#tip")
    page.wait_for_selector("#hand .tipped")
    while table.phase(page) == "play":
        submit(table.LEGAL_CARD)

    assert table.phase(page) == "round-over"
    submit("#onward")
    assert table.phase(page) == "bid"
    submit("#show-score-sheet")
    assert page.locator(".score-sheet tbody tr").count() == 1


@pytest.mark.slow
def test_a_round_against_svaer_in_the_embedded_pool(page, warm_search):
    page.goto("/")
    table.act(page, page.get_by_role("button", name="Svær").click)
    assert table.phase(page) == "bid"
    page.click("#tip")
    page.wait_for_selector("#bidding .tipped")

    assert table.play_round(page) == "round-over"
    match = Match.objects.get()
    assert match.level == "hard"
    assert match.hard_moves > match.stand_in_moves
