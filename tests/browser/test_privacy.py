"""A player moves to a second browser, checks a deal, and deletes everything."""

import json

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from game import days
from game.fairness import checks, reading
from game.models import Match, Player
from game.rules.dealing import fingerprint
from tests.browser.looks import DESKTOP, PHONE, SMALL_PHONE, assert_accessible
from tests.privacy.helpers import begun
from tests.support.matches import play_match, player_cookie

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def page_of(new_page, site_url):
    def open_page(player_id, viewport, **options):
        page, (name, value) = new_page(viewport, **options), player_cookie(player_id)
        page.context.add_cookies([{"name": name, "value": value, "url": site_url}])
        return page

    return open_page


def inspect(page):
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("main").get_by_role("link", name=name).click()


def hand_at_table(page):
    page.goto("/")
    expect(page.locator("#table")).to_have_attribute("data-phase", "play", timeout=30_000)
    return page.locator("#table [name=card]").evaluate_all("all => all.map(card => card.value)")


def test_a_player_moves_to_a_second_browser(page_of):
    desktop = page_of(begun().match.player_id, DESKTOP)
    phone = page_of(play_match(begun(day=days.today())).match.player_id, PHONE, color_scheme="dark")
    hand = hand_at_table(desktop)

    desktop.goto(reverse("privacy:data"))
    inspect(desktop)
    press(desktop, "Lav en kode")
    link = desktop.get_by_label("Eller send linket").input_value()
    inspect(desktop)

    phone.goto(link)
    inspect(phone)
    press(phone, "Saml mine kampe")
    expect(phone.get_by_role("status")).to_contain_text("Dine kampe er samlet")
    inspect(phone)
    assert len(hand) == 13
    assert hand_at_table(phone) == hand

    follow(desktop, "Tilbage til Mine data")
    expect(desktop.get_by_role("main")).to_contain_text("2 kampe")


def test_a_typed_code_works_without_javascript(page_of, new_page):
    first = page_of(begun().match.player_id, SMALL_PHONE, java_script_enabled=False)
    second = new_page(SMALL_PHONE, java_script_enabled=False)
    first.goto(reverse("privacy:data"))
    press(first, "Lav en kode")
    code = first.locator("#kode").inner_text()

    second.goto("/flyt")
    for typed in (code[:-1], code.lower().replace("-", " ")):
        second.get_by_label("Kode", exact=True).fill(typed)
        press(second, "Saml mine kampe")
    expect(second.get_by_role("main")).to_contain_text("Vi har gemt 1 kamp ")


def test_a_player_checks_the_deal_and_downloads_the_record(page_of):
    match = play_match(begun()).match
    page = page_of(match.player_id, SMALL_PHONE)
    page.goto(f"{reverse('privacy:fair')}?kamp={match.pk}")
    shown = page.locator("#fingeraftryk").inner_text()
    assert fingerprint(page.locator("#froe").inner_text()) == shown

    page.get_by_label("Fingeraftryk, du har gemt").fill(shown)
    press(page, "Tjek frøet")
    expect(page.get_by_role("status")).to_contain_text("Frøet passer til dit fingeraftryk")
    page.get_by_text("Opskriften, hvis").click()
    inspect(page)

    with page.expect_download() as download:
        follow(page, "Hent kampen")
    with download.value.path().open("rb") as file:
        assert checks.verify(reading.read(file), fingerprint=shown).unchecked == []


def test_a_player_downloads_and_deletes_everything(page_of):
    page = page_of(begun().match.player_id, SMALL_PHONE)
    page.goto(reverse("privacy:privacy"))
    inspect(page)
    follow(page, "Gå til Mine data")
    with page.expect_download() as download:
        follow(page, "Hent mine data")
    assert len(json.loads(download.value.path().read_bytes())["matches"]) == 1

    follow(page, "Slet mine data")
    press(page, "Slet mine data")
    expect(page.get_by_role("alert")).to_contain_text("Intet er slettet")
    inspect(page)
    page.get_by_label("Ja, slet det hele").check()
    press(page, "Slet mine data")
    expect(page.get_by_role("heading", level=1)).to_have_text("Dine data er slettet")
    assert page.context.cookies() == []
    assert (Player.objects.count(), Match.objects.count()) == (0, 0)
