"""Dagens kamp, the archive, Statistik and the days' admin, in Chromium."""

from datetime import timedelta
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from game import days
from game.models import DailySeed, Match
from game.rules.dealing import deal
from tests.browser import table
from tests.browser.looks import DESKTOP, SMALL_PHONE, assert_accessible
from tests.stats.results import add_result, deal_day, play_day

# Bids of 13 fail every round, and with these cards the others reach 300 in few rounds.
SHORT_DAY = "short day 349"


def hands_of_a_match(page, tricks, pick):
    hands = []
    while True:
        assert table.phase(page) == "bid"
        hands.append(sorted(table.hand(page)))
        if table.play_round(page, tricks, pick) == "match-over":
            return hands
        table.click(page, "#onward")


@pytest.mark.usefixtures("replies_at_once")
@pytest.mark.slow
def test_two_visitors_get_the_same_cards_in_every_round_and_are_compared(new_page):
    DailySeed.objects.create(day=days.today(), seed=SHORT_DAY)
    zones = ("Pacific/Auckland", "America/Anchorage")
    east, west = (new_page(timezone_id=zone, reduced_motion="reduce") for zone in zones)
    hands = []
    for page, tricks, pick in ((east, 13, 0), (west, 12, -1)):
        page.goto("/dagens-kamp/")
        hands.append(hands_of_a_match(page, tricks, pick))

    rounds = min(map(len, hands))
    assert rounds > 1
    assert hands[0][:rounds] == hands[1][:rounds]
    first, second = (match.rounds.get(number=1).moves for match in Match.objects.all())
    assert first.split()[4:] != second.split()[4:]

    west.get_by_role("link", name="Se dit resultat").click()
    expect(west.locator(".field .headline")).to_contain_text("af 2")
    expect(west.locator(".badges")).to_contain_text("1 dag i træk")


@pytest.mark.usefixtures("replies_at_once")
@pytest.mark.slow
def test_an_archive_day_is_played_and_marked_as_late(page):
    day = days.today() - timedelta(30)
    DailySeed.objects.create(day=day, seed=SHORT_DAY)
    page.emulate_media(reduced_motion="reduce")
    square = page.locator(f'.calendar a[href^="/dagens-kamp/{day}/"]')
    page.goto("/statistik/")
    page.get_by_role("navigation", name="Sider under Statistik").get_by_text("Arkiv").click()
    square.click()
    table.play_match(page, 13)

    page.goto("/statistik/arkiv/")
    expect(square).to_contain_text("spillet senere")
    square.click()
    expect(page.get_by_text("du er ikke med i sammenligningen")).to_be_visible()


def test_an_editor_changes_tomorrows_seed_and_it_takes_effect(
    new_page, django_user_model, time_machine
):
    django_user_model.objects.create_superuser("redaktør", password="kun til denne prøve")
    tomorrow, seed = days.today() + timedelta(1), "rødgrød med fløde på en tirsdag"
    editor = new_page(DESKTOP)
    editor.goto("/admin/game/dailyseed/")
    editor.fill("#id_username", "redaktør")
    editor.fill("#id_password", "kun til denne prøve")
    editor.keyboard.press("Enter")
    editor.get_by_role("link", name="Opret flere dage").click()
    editor.get_by_label("Til og med").fill(f"{tomorrow:%d/%m-%Y}")
    editor.get_by_role("button", name="Opret dagene").click()
    editor.get_by_role("link", name="i morgen").click()
    editor.get_by_label("Frø").fill(seed)
    editor.get_by_role("button", name="Gem og fortsæt").click()
    own_hand = deal(seed, 1)[0]
    for place, card in enumerate(own_hand):
        shown = editor.locator(".hand").first.get_by_role("img").nth(place)
        expect(shown).to_have_accessible_name(card.danish)

    time_machine.shift(timedelta(1))
    visitor = new_page()
    visitor.goto("/dagens-kamp/")
    assert table.phase(visitor) == "bid"
    assert set(table.hand(visitor)) == {card.code for card in own_hand}

    table.bid(visitor, 3)
    editor.get_by_role("button", name="Bland nye kort").click()
    expect(editor.get_by_text("er låst, fordi nogen er begyndt")).to_be_visible()
    assert DailySeed.objects.get(day=tomorrow).seed == seed


def test_the_result_is_copied_and_needs_no_script(page_of):
    me, address = uuid4(), f"/dagens-kamp/{days.today()}/resultat/"
    deal_day(me, days.today())
    add_result(me, day=days.today())
    page = page_of(me, permissions=["clipboard-read", "clipboard-write"])
    page.goto(address)
    page.get_by_role("button", name="Kopiér").click()
    expect(page.get_by_role("status")).to_have_text("Kopieret.")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "Vundet 300–200" in copied

    plain = page_of(me, java_script_enabled=False)
    plain.goto(address)
    expect(plain.get_by_role("button", name="Kopiér")).to_have_count(0)
    assert plain.get_by_label("Del dit resultat").input_value() == copied


@pytest.mark.parametrize(("viewport", "theme"), [(SMALL_PHONE, "light"), (DESKTOP, "dark")])
@pytest.mark.slow
def test_the_pages_are_accessible_and_fit_the_screen(page_of, viewport, theme):
    me, today = uuid4(), days.today()
    play_day(me, today)
    for number in range(1, 25):
        status = ("won", "lost", "given_up", "playing")[number % 4]
        marks = {"late": number % 3 == 0, "helped": number % 5 == 0, "rounds_played": 5}
        add_result(me, 120 - 13 * number, today - timedelta(number), status=status, **marks)
        add_result(None, 305 - 30 * number, today)

    result = f"/dagens-kamp/{today}/resultat/"
    veterans = ["/statistik/", "/statistik/kampe/", "/statistik/arkiv/?dato=x", result]
    for player, addresses in ((me, veterans), (uuid4(), ["/statistik/", result])):
        page = page_of(player, viewport, color_scheme=theme, reduced_motion="reduce")
        for address in addresses:
            page.goto(address)
            page.locator("main details").evaluate_all("all => all.forEach(d => d.open = true)")
            assert_accessible(page)
            assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"]
