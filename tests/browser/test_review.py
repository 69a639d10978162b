"""A round played, reviewed and retried in Chromium."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from game.models import Match
from game.models.queries import current_round, finished_rounds
from game.review.coach.verdicts import Theme
from game.services import play
from tests.browser import routes, table
from tests.browser.looks import DESKTOP, LANDSCAPE, PHONE, SMALL_PHONE, assert_accessible
from tests.review.rounds import analysed, dealt, finished, mistake, url
from tests.support.matches import play_match, play_round, player_cookie


@pytest.fixture
def page_of(new_page, site_url):
    """Opens a browser as the player of a stored round."""

    def open_page(round, viewport=PHONE, **options):
        page = new_page(viewport, **options)
        name, value = player_cookie(round.match.host.player_id)
        page.context.add_cookies([{"name": name, "value": value, "url": site_url}])
        return page

    return open_page


@pytest.fixture
def closed(transactional_db):
    round = finished()
    play.close_round(round)
    return round


def expect_step(page, name):
    expect(page.locator("#step-name")).to_have_text(name)


@pytest.mark.usefixtures("quick_pace")
@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
@pytest.mark.slow
def test_a_round_is_played_reviewed_and_retried(page_of, viewport, jobs, replies_at_once):
    page = page_of(round := dealt(), viewport)
    page.goto("/")
    table.phase(page)
    cards = table.hand(page)
    assert table.play_round(page, tricks=9) == "round-over"

    page.goto(url("round", round))  # unlike the summary's button, the address asks first
    expect(page.get_by_text("kan du ikke længere bruge Fortryd")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Vis kortene").click()
    expect(page.locator(".open-hand [role=img]")).to_have_count(52)

    # Stepping works while the coach is at work, and its note then arrives by itself.
    page.wait_for_load_state()
    page.keyboard.press("ArrowRight")
    expect_step(page, "Buddene")
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.get_by_text("Hvorfor?").first.click()
    expect(page.locator(".plays details[open] p")).to_contain_text("Svaret kommer")
    assert_accessible(page)
    jobs.run()
    expect(page.locator(".coach-note")).to_contain_text("var bedre end 9", timeout=30_000)
    expect(page.locator(".plays details[open] p")).to_contain_text("»")
    page.get_by_text("Sammenlign dine muligheder").click()
    assert_accessible(page)

    page.get_by_role("link", name="Næste").click()
    expect_step(page, "Stik 1 af 13")
    page.keyboard.press("Enter")
    expect_step(page, "Stik 2 af 13")
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("status")).to_contain_text("Stik 1.")
    page.reload()
    expect_step(page, "Stik 1 af 13")

    page.get_by_role("button", name="Prøv igen").click()
    assert table.phase(page) == "bid"
    assert table.hand(page) == cards
    table.bid(page, 3)
    play_round(current_round(Match.objects.get(kind=Match.Kind.PRACTICE).pk))
    page.reload()
    page.get_by_role("button", name="Gennemgå øverunden").click()
    expect(page.get_by_text("Første gang fik I")).to_be_visible()
    page.get_by_role("link", name="Se første forsøg").click()
    expect(page.locator(".highlights")).to_contain_text("For højt bud")
    assert_accessible(page)
    page.get_by_role("link", name="Til kampen").click()
    expect(page.get_by_role("button", name="Næste runde")).to_be_visible()


@pytest.mark.parametrize("viewport", [PHONE, SMALL_PHONE], ids=["phone", "small"])
def test_the_hands_the_trick_and_the_verdict_share_a_phones_screen(page_of, closed, viewport):
    verdict = mistake(closed, 64)
    analysed(closed, verdict)
    page = page_of(closed, viewport, color_scheme="dark")
    page.goto(url("round", closed))
    buttons = page.locator("#step-on").bounding_box()
    page.locator(".highlights a").click()
    expect_step(page, f"Stik {verdict.trick} af 13")
    expect(page.locator("#step-name")).to_be_focused()
    expect(page.locator(".open-table")).to_be_in_viewport(ratio=1)
    expect(page.locator(".coach-note h3")).to_be_in_viewport(ratio=1)
    assert page.locator("#step-on").bounding_box() == buttons
    assert page.evaluate("document.documentElement.scrollWidth") == viewport["width"]
    assert_accessible(page)


@pytest.mark.routes
def test_a_key_pressed_while_a_step_loads_is_not_lost(page_of, closed):
    analysed(closed)
    page = page_of(closed)
    page.goto(url("trick", closed, 11))
    held = []
    page.route("**/stik/12/", lambda route: held.append(route))
    page.keyboard.press("ArrowRight")
    loading = routes.first_of(held, page)
    page.keyboard.press("ArrowRight")
    loading.continue_()
    expect_step(page, "Stik 13 af 13")
    expect(page.get_by_role("link", name="Næste")).to_be_disabled()


def test_a_step_leaves_a_scrolled_page_where_it_is(page_of, closed):
    page = page_of(closed, LANDSCAPE)
    page.goto(url("round", closed))
    page.evaluate("scrollTo(0, 150)")
    page.screenshot()  # the browser picks its scroll anchor when it draws

    for name in ("Buddene", "Stik 1 af 13", "Stik 2 af 13"):
        page.keyboard.press("ArrowRight")
        expect_step(page, name)
        assert page.evaluate("scrollY") == 150


def test_the_review_works_without_javascript(page_of, closed, jobs):
    page = page_of(closed, java_script_enabled=False)
    page.goto(url("round", closed))
    page.get_by_role("link", name="Næste").click()
    jobs.run()
    page.get_by_role("link", name="Se, om træneren er færdig").click()
    expect_step(page, "Buddene")
    expect(page.locator(".coach-note h3")).to_be_visible()
    page.get_by_text("Hvorfor?").first.click()
    expect(page.locator(".plays details[open] p")).to_be_visible()


def test_a_past_match_is_reached_from_statistik(page_of, jobs):
    rounds = finished_rounds(play_match(dealt(target=500)).match)
    waiting, *rest = rounds
    for number, round in enumerate(rest):
        analysed(round, mistake(round, 90 - 5 * number, Theme.BAGS))
    page = page_of(waiting)
    page.goto("/statistik/")
    assert_accessible(page)
    page.locator(f'a[href="{reverse("review:match", args=[waiting.match_id])}"]').click()
    page.get_by_role("button", name="Find mine dyreste fejl").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    jobs.run()
    expect(page.get_by_role("progressbar")).to_have_count(0, timeout=30_000)
    assert_accessible(page)
    page.get_by_role("link", name="Runde 2, stik").click()
    expect(page.locator(".coach-note")).to_contain_text("koster i snit 90 point")
