"""The menu, I dag, and what an ending offers, on the smallest phone."""

from uuid import uuid4

import pytest
from playwright.sync_api import expect

from game.common import dates
from game.learn import schedule
from game.models import Match
from stats.strength.figures import RoundLoss
from tests.browser import table
from tests.browser.looks import DESKTOP, OUT_OF_SIGHT, UNREACHABLE, assert_accessible
from tests.friends import people
from tests.stats.results import add_measures, add_result, play_day
from tests.support.matches import opening, play_match

SMALLEST = {"width": 320, "height": 490}
PAGES = ["I dag", "Dagens kamp", "Lær", "Venner", "Statistik", "Regler"]


def in_the_menu(page):
    return page.get_by_role("navigation", name="Hovedmenu").get_by_role("link")


@pytest.mark.parametrize("script", [True, False])
def test_the_menu_folds_on_a_phone_and_a_tap_beside_it_only_closes_it(new_page, script):
    page = new_page(SMALLEST, java_script_enabled=script)
    page.goto("/laer/bud/")
    expect(in_the_menu(page)).to_have_text(PAGES[:2])
    page.get_by_text("Menu", exact=True).click()
    expect(in_the_menu(page)).to_have_text(PAGES)
    bid = page.locator("#send-bid").bounding_box()
    page.mouse.click(bid["x"] + 5, bid["y"] + bid["height"] - 5)
    expect(in_the_menu(page)).to_have_text(PAGES[:2])
    expect(page.locator("#message")).to_have_attribute("data-tone", "tip")
    page.set_viewport_size(DESKTOP)
    expect(in_the_menu(page)).to_have_text(PAGES)


def test_the_menu_by_keys_leaves_the_table_alone(page):
    page.goto("/")
    table.phase(page)
    page.locator("#menu summary").focus()
    page.keyboard.press("Enter")
    assert_accessible(page)
    for key in ("Tab", "ArrowUp", "n", "t", "Escape"):
        page.keyboard.press(key)
    expect(page.locator("#menu:not([open]) summary")).to_be_focused()
    assert (page.input_value("#bid"), Match.objects.count()) == ("3", 0)
    for key in ("Space", "Tab", "Enter"):
        page.keyboard.press(key)
    page.wait_for_url("**/laer/")


def test_a_table_that_waits_is_two_taps_away(page_of):
    friends = anna, _ = people.started("Anna", "Bo")
    people.until_turn_of(anna, friends)
    play_day(anna.id)
    page = page_of(anna.id, SMALLEST)
    page.goto("/")
    expect(page.locator("#menu summary")).to_contain_text("din tur ved 1 bord")
    assert page.locator(".site-header :is(a, summary):visible").evaluate_all(UNREACHABLE) == []
    in_the_menu(page).first.click()
    assert_accessible(page)
    page.get_by_role("link", name="Bordet med Bo").click()
    assert table.phase(page) == "bid"


@pytest.mark.parametrize("play", [lambda me: play_match(opening(me)), play_day], ids=["own", "day"])
def test_the_end_sheet_gets_its_figure_and_fits(page_of, jobs, warm_search, play):
    match = play(me := uuid4()).match
    add_result(me)  # which is a milestone
    page = page_of(me, SMALLEST)
    page.goto(match.get_absolute_url())
    expect(page.locator("#strength")).to_contain_text("regnes ud")
    jobs.run()
    expect(page.locator("#strength")).to_contain_text("±", timeout=30_000)
    expect(page.locator(".milestone")).to_be_visible()
    expect(page.locator(".summary .primary")).to_have_count(1)
    expect(page.get_by_role("link", name="Hent kampen")).to_have_count(0)
    assert_accessible(page)
    for width, height in ((320, 490), (667, 320), (320, 568), (375, 553), (360, 604), (375, 629)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator(".summary").evaluate_all(OUT_OF_SIGHT) == [], (width, height)


def test_spillestyrke_and_milepaele_are_accessible(page_of):
    add_measures(me := uuid4(), [RoundLoss(3, 60 - n, 25, {"bags": 8}) for n in range(60)])
    page = page_of(me, SMALLEST)
    page.goto("/statistik/")
    expect(page.locator("#spillestyrke")).to_contain_text("klart bedre")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert_accessible(page)
    page.get_by_role("link", name="Opgaver: Pas på poserne").click()
    assert table.phase(page) == "play"


def test_a_puzzle_can_be_shared_as_soon_as_it_is_answered(new_page):
    page = new_page(SMALLEST, permissions=["clipboard-read", "clipboard-write"])
    page.goto("/dagens-opgave/")
    table.click(page, f"#card-{schedule.puzzle_of(dates.today()).content.answer}")
    expect(page.locator("#onward")).to_be_in_viewport()
    page.get_by_role("button", name="Kopiér").click()
    expect(page.locator("#delestatus")).to_have_text("Kopieret.")
    assert "Løst i første forsøg" in page.evaluate("navigator.clipboard.readText()")
    page.get_by_role("link", name="kalenderen").click()
    expect(page.get_by_role("link", name="24. december 2026: løst")).to_be_visible()
    assert_accessible(page)
