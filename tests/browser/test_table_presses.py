"""Double taps, quick keys, and choices that must not be lost."""

import pytest
from playwright.sync_api import expect

from game.models import Match, Round
from tests.browser import routes, table
from tests.browser.looks import DESKTOP, assert_accessible
from tests.support import matches

# Stops the script's clock, so that two taps are a double tap on the slowest machine.
SLOW_CLOCK = "performance.now = () => ++window.clock; window.clock = 1e6"


def stored():
    return list(Match.objects.values()), list(Round.objects.values())


@pytest.mark.parametrize(
    ("opener", "button", "beneath"),
    [
        ("#nil", "#play-on", "#send-bid"),
        ("#nil", "#play-on", "#nil"),
        ("#show-display", "#display .close", "#level-easy"),
        (None, "#nil", "#go-ahead"),
        (None, "#show-display", "#display [name=short]"),
    ],
)
def test_a_second_tap_never_lands_on_what_replaces_a_button(page, opener, button, beneath):
    table.sit_down(page, matches.at_the_bid(nil_can_hold=False))
    if opener:
        page.click(opener)
    page.wait_for_selector(button)
    page.evaluate(SLOW_CLOCK)
    box = page.locator(button).bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.click(*spot)
    page.wait_for_selector(button if opener else beneath, state="hidden" if opener else "visible")
    # Puts it under the finger, where some screen has it.
    page.locator(beneath).evaluate(
        """(control, [x, y]) => {
          const box = control.getBoundingClientRect();
          control.style.cssText = `position: relative; z-index: 9;
            translate: ${x - box.x - box.width / 2}px ${y - box.y - box.height / 2}px`;
          control.closest(".popup")?.style.setProperty("overflow", "visible");
        }""",
        spot,
    )
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    page.mouse.click(*spot)
    table.settle(page)
    assert sent == []

    page.evaluate("window.clock += 1000")
    with page.expect_request(lambda request: request.method == "POST"):
        page.mouse.click(*spot)


def test_enter_twice_on_a_question_sends_no_bid(page):
    table.sit_down(page, matches.at_the_bid(nil_can_hold=False))
    table.click(page, "#nil")
    assert_accessible(page)
    page.evaluate(SLOW_CLOCK)
    before = stored()
    table.act(page, lambda: page.keyboard.press("Enter"))
    expect(page.locator("#send-bid")).to_be_focused()
    page.keyboard.press("Enter")
    table.settle(page)
    assert stored() == before


def test_the_bid_stays_through_visning_a_level_and_a_question(page):
    table.sit_down(page, matches.at_the_bid(nil_can_hold=False))
    page.fill("#bid", "6")
    page.click("#more")
    page.click("#show-display")
    table.act(page, page.get_by_label("Kort kamp").check)
    page.keyboard.press("Escape")
    for button in ("#level-easy", "#nil", "#play-on"):
        table.click(page, button)
    assert page.input_value("#bid") == "7"


def test_a_choice_made_offline_is_said_to_wait_and_is_then_kept(page, console_errors):
    page.goto("/")
    page.click("#show-display")
    page.context.set_offline(True)
    page.get_by_label("Mørkt").check()
    note = page.locator("#display .popup-note")
    expect(note).to_contain_text("ikke gemt endnu")
    page.get_by_label("Fire farver").check()
    page.context.set_offline(False)
    page.wait_for_selector("#table[data-choices^='dark four_colours']")
    expect(note).to_be_hidden()
    page.reload()
    expect(page.locator("html[data-theme=dark][data-four-colours]")).to_be_attached()
    console_errors.clear()


def test_choices_from_a_new_tab_and_an_older_one_both_hold(page):
    page.goto("/")
    newer = page.context.new_page()
    newer.goto("/")
    for tab, label in ((newer, "Mørkt"), (page, "Fire farver")):
        tab.click("#show-display")
        table.act(tab, tab.get_by_label(label).check)
    expect(page.get_by_label("Mørkt")).to_be_checked()
    newer.reload()
    for tab in (page, newer):
        expect(tab.locator("html[data-theme=dark][data-four-colours]")).to_be_attached()


def test_the_note_on_kort_kamp_is_seen(new_page):
    page = new_page({"width": 320, "height": 490})
    table.sit_down(page, matches.with_cards_left(9))
    page.click("#show-display")
    page.get_by_label("Kort kamp").check()
    note = page.locator("#display .popup-note")
    expect(note).to_have_text("Din næste almindelige kamp går til 300.")
    expect(note).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("by_key", [True, False])
@pytest.mark.routes
def test_each_quick_fortryd_takes_back_a_move(page, by_key):
    table.sit_down(page, matches.with_cards_left(6))
    held_back = []
    page.route("**/fortryd/", lambda route: held_back.append(route), times=1)
    for _ in range(4):
        page.keyboard.press("Control+z") if by_key else page.click("#undo")
    routes.first_of(held_back, page).continue_()
    expect(page.locator("#hand button")).to_have_count(10)
    table.settle(page)
    assert len(Round.objects.get().state.hand(0)) == 10


@pytest.mark.parametrize("key", ["Enter", "Space"])
@pytest.mark.parametrize(
    ("position", "control"),
    [(matches.with_a_choice, table.LEGAL_CARD), (matches.at_the_bid, "#send-bid")],
)
def test_a_key_presses_nothing_that_is_off_the_screen(new_page, key, position, control):
    page = new_page(DESKTOP)
    table.sit_down(page, position())
    page.locator(control).first.focus()
    page.evaluate("scrollTo({top: 1200, behavior: 'instant'})")
    table.settle(page)  # a key scrolls on from where the page was last drawn
    before = stored()
    page.keyboard.press(key)
    table.settle(page)
    assert stored() == before
    if key == "Space":
        page.wait_for_function("() => scrollY != 1200")
