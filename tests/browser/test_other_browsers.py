"""A round in WebKit, in Firefox, and in a Chromium that lacks what iOS 15 lacks."""

import re

import pytest
from playwright.sync_api import expect

from game.models import Round
from tests.browser import other_browsers, table
from tests.browser.looks import COVERED, OUT_OF_SIGHT, UNREACHABLE

WITHOUT_NEW_FEATURES = """
for (const name of ["popover", "showPopover", "hidePopover", "togglePopover", "inert"])
  delete HTMLElement.prototype[name];
delete HTMLFormElement.prototype.requestSubmit;
delete window.BroadcastChannel;
CSS.supports = () => false;
for (const owner of [Document.prototype, Element.prototype])
  for (const name of ["querySelector", "querySelectorAll", "matches", "closest"]) {
    const real = owner[name];
    if (real) owner[name] = function (selector) {
      return real.call(this, selector.replace(/:popover-open|:has\\(/, ":unknown-$&"));
    };
  }
"""
FELT = "getComputedStyle(document.querySelector('#stage')).backgroundColor"
LIGHT_FELT, DARK_FELT = "rgb(31, 74, 67)", "rgb(19, 43, 41)"
TALLEST = "buttons => Math.max(0, ...buttons.map(button => button.offsetHeight))"


@pytest.mark.browser
@pytest.mark.slow
@pytest.mark.parametrize("start", [other_browsers.webkit, other_browsers.firefox])
def test_a_round(start, live_server, quick_pace):
    def check(script, selector):
        return window.run(f"return ({script})([...document.querySelectorAll('{selector}')])")

    def assert_fits():
        for size in ((667, 320), (500, 700)):
            window.resize(*size)
            window.settle()  # the cards glide to their places
            assert check(OUT_OF_SIGHT, ".pair, .seat, .tools, .summary, .bidding") == []
            assert check(UNREACHABLE, ".tools button, .felt .button, #hand button") == []
            assert check(COVERED, "#hand button") == []
            assert check(TALLEST, ".summary .button") < 60

    with start() as window:
        window.open(live_server.url)
        assert_fits()
        assert window.run(f"return {FELT}") == LIGHT_FELT
        window.click("#show-display")
        window.click("#display [value=dark]")
        window.wait_for("#table[data-choices^=dark]")
        assert window.run(f"return {FELT}") == DARK_FELT
        window.click("#display .close")

        window.click("#send-bid")
        for left in range(13, 0, -1):
            window.wait_for(f"[data-phase=play] .hand.of-{left}")
            window.run(table.LATER)  # or it would be a double tap
            window.click("#hand .lit")
        window.wait_for(".summary")
        assert_fits()
        window.click("#show-last-trick")
        window.wait_for("#last-trick .wins")
        assert window.run("return window.errors") == []
    assert Round.objects.get().state.board.over


@pytest.mark.slow
@pytest.mark.routes
def test_a_round_without_light_dark_container_queries_and_popovers(new_page, quick_pace):
    def take_away(route):
        answer = route.fetch()
        text = re.sub(r"light-dark|container|cq[whm]|popover|svh|:has", r"x\g<0>", answer.text())
        route.fulfill(response=answer, body=text)

    page = new_page(color_scheme="dark")
    page.add_init_script(WITHOUT_NEW_FEATURES)
    page.route(re.compile(r"\.css$|:\d+/$"), take_away)
    page.goto("/")
    assert page.evaluate(FELT) == DARK_FELT
    assert page.locator("#hand button").evaluate_all(COVERED) == []
    expect(page.locator("#display")).to_be_hidden()
    page.click("#show-display")
    table.act(page, page.get_by_label("Lyst").check)
    assert page.evaluate(FELT) == LIGHT_FELT
    page.click("#display .close")

    assert table.play_round(page) == "round-over"
    assert page.locator(".summary, .tools").evaluate_all(OUT_OF_SIGHT) == []
    for popup, content in (("last-trick", ".wins"), ("score-sheet", "tbody tr")):
        page.click(f"#show-{popup}")
        expect(page.locator(f"#{popup} {content}").first).to_be_in_viewport()
        page.keyboard.press("Escape")
