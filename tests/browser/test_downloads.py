"""Downloads from an iPhone's home screen. The browser is told that it is one."""

import pytest
from playwright.sync_api import expect

from tests.support import matches

HOME_SCREEN = """navigator.standalone = true;
window.shared = [];
navigator.share = async ({ files: [file] }) => {
  if (window.refusal) throw new DOMException("", window.refusal);
  shared.push([file.name, await file.text()]);
};"""


@pytest.fixture
def match(transactional_db):
    return matches.play_match(matches.opening()).match


@pytest.fixture
def phone(page_of, match):
    page = page_of(match.host.player_id)
    page.add_init_script(HOME_SCREEN)
    page.on("download", lambda _: pytest.fail("The file took the page's place"))
    return page


def test_every_file_goes_to_the_share_sheet_and_the_page_stays(phone, match):
    for address, link, ending in [
        ("/", "Hent kampen", ".json"),
        ("/statistik/", "Hent til Excel", ".csv"),
        ("/statistik/kampe/", "Hent kampen fra", ".json"),
        (f"/fair-kortgivning/?kamp={match.pk}", "Hent kampen", ".json"),
        ("/mine-data/", "Hent mine data", ".json"),
        ("/mine-data/slet/", "hent dine data", ".json"),
    ]:
        phone.goto(address, wait_until="networkidle")
        if address == "/":
            phone.get_by_text("Mere", exact=True).click()
        phone.get_by_role("link", name=link).click()
        phone.wait_for_function("() => shared.length", timeout=10_000)
        ((name, content),) = phone.evaluate("shared")
        assert name.endswith(ending)
        assert str(match.host.score_us) in content
        assert phone.url.endswith(address)


def test_a_file_that_comes_too_late_for_its_tap_is_saved_by_the_next(phone, console_errors):
    phone.goto("/mine-data/")
    link, said = phone.get_by_role("link", name="Hent mine data"), []
    phone.on("dialog", lambda dialog: (said.append(dialog.message), dialog.accept()))
    for refusal, offline in [("AbortError", False), ("", True), ("NotAllowedError", False)]:
        phone.evaluate("name => window.refusal = name", refusal)
        phone.context.set_offline(offline)
        link.click()
        expect(link).not_to_have_attribute("aria-busy", "true")
    assert said == [
        "Filen kunne ikke hentes. Prøv igen om lidt.",
        "Filen er klar. Tryk en gang til for at gemme den.",
    ]
    phone.evaluate("window.refusal = ''")
    phone.context.set_offline(True)
    link.click()
    phone.wait_for_function("() => shared.length")
    console_errors.clear()
