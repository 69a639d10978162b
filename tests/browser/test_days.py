"""Dagens kamp across midnight and the second time: each sentence against what happened."""

import re
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from game.days import par
from game.models import DailySeed, Match
from tests.browser import table
from tests.browser.looks import LANDSCAPE, OUT_OF_SIGHT, SMALL_PHONE, UNREACHABLE, assert_accessible
from tests.stats.results import TODAY, add_result, ago, bid, deal_day, first_legal, play_day
from tests.support.matches import play_match, reread

pytestmark = pytest.mark.usefixtures("clock", "quick_pace", "jobs")


@pytest.fixture
def me(live_server):
    return uuid4()


def test_a_tip_today_and_the_first_bid_tomorrow_is_a_late_play(page_of, me, clock):
    page = page_of(me)
    page.goto("/dagens-kamp/")
    table.click(page, "#tip")
    table.click(page, "#go-ahead")
    clock("2026-12-25 00:01")
    other_tab = page.context.new_page()
    other_tab.goto("/dagens-kamp/")
    expect(other_tab.locator("#occasion")).to_contain_text("Dagens kamp 25. dec.")

    table.bid(page, 3)
    assert table.phase(page) == "play"
    assert Match.objects.values_list("day", "late").get() == (TODAY, True)
    expect(page.locator("#message")).to_contain_text(
        "fra 24. december, så kampen tæller som spillet senere"
    )
    expect(page.locator("#occasion")).to_contain_text("24. dec. · arkiv · med hjælp")
    for size in (SMALL_PHONE, LANDSCAPE):
        page.set_viewport_size(size)
        assert page.locator("#todays-match").evaluate_all(UNREACHABLE) == []


def test_after_midnight_the_table_names_its_day_and_offers_the_new_one(page_of, me, clock):
    clock("2026-12-24 23:59")
    bid(deal_day(me))
    page = page_of(me)
    page.goto("/dagens-kamp/")
    clock("2026-12-25 00:01")
    table.click(page, "#new")
    expect(page.locator("#question-title")).to_have_text("Vil du opgive kampen fra 24. december?")
    expect(page.locator("#question-text")).to_contain_text("heller ikke med i dine dage i træk")
    table.click(page, "#play-on")
    expect(page.locator("#occasion b")).to_have_text("24. dec.")
    assert page.locator("#occasion").evaluate_all(OUT_OF_SIGHT) == []
    assert page.locator("#todays-match").evaluate_all(UNREACHABLE) == []
    page.reload()
    expect(page.get_by_role("main")).to_contain_text("Du begyndte på selve dagen")
    assert_accessible(page)
    page.click("#todays-match")
    expect(page.locator("#occasion")).to_contain_text("Dagens kamp 25. dec.")
    assert not Match.objects.get().late


def test_giving_up_a_late_play_says_nothing_of_days_in_a_row(page_of, me):
    bid(deal_day(me, ago(3)))
    page = page_of(me)
    page.goto(f"/dagens-kamp/{ago(3)}/")
    table.click(page, "#new")
    expect(page.locator("#question-text")).to_contain_text("afbryder dine sejre i træk")
    expect(page.locator("#question-text")).not_to_contain_text("dage i træk")


def test_practice_deals_the_cards_again_and_a_won_replay_is_told_from_the_result(page_of, me):
    yesterday = next(
        day for day in map(ago, range(1, 30)) if deal_day(me, day) and mellem_wins(day)
    )
    first = play_day(me, yesterday, first_legal).match
    assert first.status == "lost"
    page = page_of(me)
    stale = page.context.new_page()
    for tab in (page, stale):
        tab.goto(f"/dagens-kamp/{yesterday}/resultat/")
    for tab in (page, stale):
        tab.get_by_role("button", name="Øv dig på de samme kort").click()
        assert (table.phase(tab), len(table.hand(tab))) == ("bid", 13)
    replay = play_match(reread(Match.objects.get(kind="replay").rounds.get())).match

    page.reload()
    expect(page.locator(".summary header")).to_contain_text("Øvelsen er slut og tæller ikke med")
    page.get_by_role("link", name="Se første forsøg").click()
    expect(page.locator(".verdict")).to_contain_text("dit første forsøg")
    expect(page.locator(".replayed")).to_contain_text(f"vandt du {replay.host.score_us}")
    assert_accessible(page)


def mellem_wins(day):
    us, them = par.par_of(day)[-1]
    return us > them


def test_the_result_compares_with_the_computer_and_claims_no_first_place_beside_others(page_of, me):
    match = play_day(me).match
    DailySeed.objects.update(par=[[match.host.score_us - 40, match.host.score_them]])
    page = page_of(me)
    page.goto(f"/dagens-kamp/{TODAY}/resultat/")
    expect(page.locator(".outcome strong")).to_have_text("40 point bedre end computeren.")
    expect(page.get_by_role("main")).to_contain_text("Du er den første")
    assert not re.search(r"\bpar\b", page.content(), re.IGNORECASE)

    add_result(day=TODAY, helped=True)
    page.reload()
    expect(page.get_by_role("main")).to_contain_text("indtil videre det eneste uden hjælp")
    expect(page.get_by_role("main")).not_to_contain_text("Du er den første")


def test_the_front_page_shows_how_todays_match_stands(page_of, me, clock):
    def shown():
        page.goto("/")
        return page.locator(".daily-status").inner_text(), page.locator(".daily-mark").count()

    page = page_of(me)
    assert shown() == ("Dagens kamp 24. december: ikke spillet endnu. Spil den", 0)
    round = bid(deal_day(me))
    assert shown() == ("Dagens kamp 24. december: i gang. Fortsæt", 1)
    play_match(round)
    assert shown() == ("Dagens kamp 24. december: tabt. Se resultatet", 1)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    clock("2026-12-25 00:00")
    assert shown() == ("Dagens kamp 25. december: ikke spillet endnu. Spil den", 0)


def test_the_final_score_of_a_day_is_in_sight_on_a_low_screen(page_of, me):
    match = play_day(me, ago(1), first_legal).match
    page = page_of(me, {"width": 667, "height": 320})
    page.goto(match.get_absolute_url())
    expect(page.locator(".summary tfoot")).to_be_in_viewport(ratio=1)
    assert page.locator(".summary .button").evaluate_all(UNREACHABLE) == []
