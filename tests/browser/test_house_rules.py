"""From Visning to a blind nil and the match's end, alone and with a friend, on a phone."""

import time

import pytest
from playwright.sync_api import expect

from game.models import Match, Round
from game.rules.rule_set import RuleSet
from tests.browser import other_browsers, table
from tests.browser.looks import OUT_OF_SIGHT, SMALL_PHONE, UNREACHABLE, assert_accessible
from tests.browser.test_friends import InChromium, InWebKit, open_table
from tests.support import matches

# Bids so high that the pair falls behind, and then blind where it may. Says what the phase was.
TAKE_A_TURN = """() => {
  const $ = selector => document.querySelector(selector), { phase } = $("#table").dataset;
  const controls = {
    blind: "#blind-nil", bid: "#send-bid", play: "#hand .lit", "round-over": "#onward" };
  if (phase === "blind" && document.querySelector("#hand button")) return "cards shown";
  if (phase === "bid") $("#bid").value = 13;
  if (controls[phase]) $(controls[phase]).click();
  return phase;
}"""


def play_to_the_end(*players):
    deadline, phases = time.monotonic() + 200, set()
    while phases != {"match-over"}:
        phases = {each.run(TAKE_A_TURN) for each in players}
        assert "cards shown" not in phases
        assert time.monotonic() < deadline
    rounds = Round.objects.filter(match__finished_at__isnull=False).order_by("number")
    assert [bool(each.state.board.blind & {0, 2}) for each in rounds] == [False, True, True]


def choose_blind_nil(page):
    page.get_by_role("group", name="Antal runder").get_by_label("3").check()
    page.get_by_role("group", name="Blindt nul").get_by_label("Ja").check()
    page.get_by_role("button", name="Gem husregler").click()
    expect(page.get_by_role("status")).to_contain_text("Gemt")


def test_from_visning_to_the_end_of_a_match(new_page, replies_at_once):
    page = new_page(SMALL_PHONE)
    page.goto("/")
    page.click("#show-display")
    page.locator("#display").get_by_role("link", name="Husregler").click()
    choose_blind_nil(page)
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.get_by_role("link", name="Til bordet").click()
    page.click("#explain-rules")
    expect(page.locator("#message")).to_contain_text("Flest point efter 3 runder vinder.")
    play_to_the_end(InChromium(page))
    assert Match.objects.get().rules == RuleSet(rounds=3, blind_nil=True)


def test_the_choice_fits_and_can_be_made_by_keyboard(page, quick_pace):
    table.sit_down(page, matches.far_behind())
    assert_accessible(page)
    for width, height in ((320, 490), (667, 320), (1280, 800)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator(".pair, .seat, .terms, .bidding").evaluate_all(OUT_OF_SIGHT) == []
        assert page.locator(".bidding button, #explain-rules").evaluate_all(UNREACHABLE) == []
    page.keyboard.press("n")
    table.act(page, lambda: page.keyboard.press("Enter"))
    assert (table.phase(page), len(table.hand(page))) == ("bid", 13)


def test_the_explained_words_follow_a_new_match_with_no_page_load(page, quick_pace):
    table.sit_down(page, matches.play_match(matches.opening(rules=RuleSet(rounds=3, bags="five"))))
    page.click("#explain-poser")
    expect(page.locator("#message")).to_contain_text("fem af dem koster 50")
    table.click(page, "#onward")
    table.phase(page)
    table.pause_between_presses(page)
    page.click("#bags-0")
    expect(page.locator("#message")).to_contain_text("ti af dem koster 100")


@pytest.mark.slow
def test_with_a_friend_in_webkit(new_page, quick_pace):
    page = new_page(SMALL_PHONE)
    page.goto("/husregler/")
    choose_blind_nil(page)
    link = open_table(page, "Anna")
    with other_browsers.webkit() as window:
        friend = InWebKit(window)
        friend.sit_down(link, "Bo")
        assert "blindt nul" in friend.wait_for(".house-rules").text
        page.locator("#start.primary").click()
        friend.wait_for("#table")
        play_to_the_end(InChromium(page), friend)
