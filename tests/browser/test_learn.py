"""Lær in real browsers: the course, a puzzle and a mistake, by finger, keys and plain forms."""

import pytest
from playwright.sync_api import expect

from game.common import dates
from game.learn import course, schedule
from game.learn.models import Answer, LessonProgress
from game.learn.tables import lesson as lesson_table
from game.services import play
from tests.browser import other_browsers, table
from tests.browser.looks import (
    COVERED,
    DESKTOP,
    OUT_OF_SIGHT,
    SMALL_PHONE,
    UNREACHABLE,
    assert_accessible,
)
from tests.learn.test_course import turns
from tests.learn.test_mistakes import bid_verdict, poorly
from tests.review import rounds

SMALLEST, ON_ITS_SIDE = {"width": 320, "height": 490}, {"width": 667, "height": 320}
# The sentence must leave the trick's cards and the bidding in sight.
UNDER_THE_MESSAGE = """parts => parts.filter(part => {
  const [a, b] = [part, document.querySelector("#message")].map(e => e.getBoundingClientRect());
  return a.bottom - b.top > 8 && a.right > b.left && a.left < b.right;
}).length"""
FONT_SIZES = "texts => texts.map(text => parseFloat(getComputedStyle(text).fontSize))"


@pytest.fixture(autouse=True)
def _one_and_the_same_puzzle(clock):
    clock("2027-01-10 12:00")


@pytest.fixture
def quick_lessons(quick_pace, monkeypatch):
    monkeypatch.setattr(lesson_table, "READING_PAUSE", 0)


def make(page, move):
    if isinstance(move, int):
        table.bid(page, move)
    else:
        table.click(page, f"#card-{move}")


def assert_fits(page):
    assert page.locator(".pair, .seat, .tools, .summary, #message").evaluate_all(OUT_OF_SIGHT) == []
    assert page.locator(".tools > * > button, .felt .button").evaluate_all(UNREACHABLE) == []
    assert page.locator("#hand button").evaluate_all(COVERED) == []
    assert page.locator(".trick .card, .bidding").evaluate_all(UNDER_THE_MESSAGE) == 0


def assert_legible(page):
    texts = page.locator("#message:visible, #task:visible, .moral, .remember")
    assert min(texts.evaluate_all(FONT_SIZES)) >= 14


@pytest.mark.slow
@pytest.mark.parametrize("size", [SMALLEST, ON_ITS_SIDE], ids=["upright", "on its side"])
def test_the_whole_course_from_the_offer_to_a_match_and_on(new_page, quick_lessons, size):
    page = new_page(size)
    page.goto("/")
    page.get_by_role("link", name="Ny i Spades?").click()
    take(page, course.first_part())
    expect(page.locator("#level-easy")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("link", name="I dag").first.click()
    page.get_by_role("link", name="Lektion 8 af 12").click()
    take(page, course.second_part())
    page.wait_for_url("**/dagens-opgave/")
    assert LessonProgress.objects.filter(finished_at__isnull=False).count() == len(course.lessons())


def take(page, lessons):
    for lesson in lessons:
        page.wait_for_url(f"**/laer/{lesson.slug}/")
        for walk in turns(lesson):
            table.phase(page)
            assert_fits(page)
            assert_legible(page)
            if walk.step is None:
                expect(page.locator(".moral")).to_have_text(walk.scene.text)
                page.keyboard.press("Shift")
                page.click("#onward") if walk.finished else table.click(page, "#onward")
                continue
            expect(page.locator("#message")).to_have_text(walk.step.say)
            if wrong := max(walk.step.wrong.items(), key=lambda each: len(each[1]), default=None):
                make(page, wrong[0])
                expect(page.locator("#message")).to_have_text(wrong[1])
                expect(page.locator("#task:visible")).to_have_text(walk.step.say)
                assert_fits(page)
                assert_legible(page)
            make(page, walk.step.right)


def test_a_long_task_is_legible_and_stays_after_a_wrong_move(new_page):
    page, step = new_page(SMALLEST), course.find("nul").scenes[0].steps[0]
    page.goto("/laer/nul/")
    assert min(page.locator("#message").evaluate_all(FONT_SIZES)) >= 14
    expect(page.get_by_text(step.say).locator("visible=true")).to_have_count(1)
    make(page, 1)
    expect(page.locator("#message")).to_have_text(step.wrong[1])
    expect(page.locator("#table").get_by_text(step.say)).to_be_visible()
    assert_accessible(page)


def test_a_lesson_by_keys_and_across_a_dropped_network(page, quick_lessons, console_errors):
    first, second, *_ = course.find("stik").scenes[0].steps
    page.goto("/laer/stik/")
    assert_accessible(page)
    page.locator("#card-CA").click(force=True)
    expect(page.locator("#message")).to_have_text(first.illegal)
    page.context.set_offline(True)
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator("#message")).to_contain_text("Forbindelsen er væk")
    page.context.set_offline(False)
    expect(page.locator("#announcer")).to_contain_text(first.praise)
    console_errors.clear()
    expect(page.locator("#announcer")).to_contain_text(second.say)
    expect(page.locator("#hand :focus")).to_have_count(1)


def test_a_lesson_moves_on_without_javascript(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("/laer/trumf/")
    first, second, *_ = course.find("trumf").scenes[0].steps
    page.click("#card-D4")
    expect(page.locator("#message")).to_have_text(first.praise)
    expect(page.locator("#message")).to_have_text(second.say, timeout=15_000)


@pytest.mark.parametrize("size", [SMALL_PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_puzzle_is_answered_once_and_played_on(new_page, size):
    page, puzzle = new_page(size), schedule.puzzle_of(dates.today()).content
    page.goto("/laer/")
    assert_accessible(page)
    page.get_by_role("link", name="Løs dagens opgave").click()
    assert table.phase(page) == "play"
    assert_fits(page)
    assert_accessible(page)
    page.locator(f"#card-{puzzle.rivals[0].card}").click(click_count=3)
    expect(page.locator("#announcer")).to_contain_text("Ikke helt.")
    assert page.locator(".verdict, .held.better").evaluate_all(OUT_OF_SIGHT) == []
    assert page.evaluate("document.documentElement.scrollWidth") == size["width"]
    assert_accessible(page)
    assert Answer.objects.get().card == puzzle.rivals[0].card.code
    page.keyboard.press("Shift")
    page.get_by_role("button", name="Spil herfra").click()
    expect(page.get_by_role("link", name="Til opgaven")).to_be_visible()
    assert table.phase(page) == "play"


def test_a_mistake_from_the_summary_to_its_second_try(page_of, jobs):
    round = rounds.finished(poorly, seed="fejl")
    page = page_of(round.match.host.player_id, SMALLEST)
    page.goto("/")
    page.get_by_role("button", name="Gennemgang").click()
    expect(page.locator("progress")).to_be_attached()
    jobs.run()
    page.locator(".highlights a").last.click()
    expect(page.locator(".coach-note.mistake")).to_be_visible()
    together = page.locator(".open-table, .coach-note h3, .coach-note strong")
    assert together.evaluate_all(OUT_OF_SIGHT) == []
    page.goto("/dine-fejl/")
    assert_accessible(page)
    page.get_by_role("link", name="Prøv igen").click()
    assert table.phase(page) in ("bid", "play")


def test_dine_fejl_shows_what_the_coach_finds_meanwhile(page_of, jobs):
    play.close_round(round := rounds.finished(poorly))
    page = page_of(round.match.host.player_id)
    page.goto("/dine-fejl/")
    page.get_by_role("button", name="Find mine fejl").click()
    expect(page.locator("progress")).to_be_visible()
    round.analyses.all().delete()
    rounds.analysed(round, bid_verdict(round, b4=30, b2=5))
    page.get_by_role("link", name="Prøv igen").click()
    table.bid(page, 4)
    expect(page.locator("#verdict")).to_have_text("Rigtigt!")
    assert_accessible(page)


@pytest.mark.browser
@pytest.mark.slow
@pytest.mark.parametrize("start", [other_browsers.webkit, other_browsers.firefox])
def test_a_lesson_and_a_puzzle_in_other_browsers(start, live_server, quick_lessons):
    def out_of_sight(selector):
        return window.run(f"return ({OUT_OF_SIGHT})([...document.querySelectorAll('{selector}')])")

    with start() as window:
        window.open(f"{live_server.url}/laer/makker/")
        window.resize(500, 640)
        for left, step in zip((4, 3, 2, 1), course.find("makker").scenes[0].steps, strict=True):
            window.wait_for(f"[data-phase=play] .hand.of-{left}")
            window.run(table.LATER)  # or it would be a double tap
            window.click(f"#card-{step.right}")
        window.wait_for(".scene-end")
        assert out_of_sight(".summary, .tools") == []
        window.open(f"{live_server.url}/dagens-opgave/")
        window.click(f"#card-{schedule.puzzle_of(dates.today()).content.answer}")
        window.wait_for(".verdict.praised")
        assert out_of_sight(".verdict, .open-table") == []
        assert window.run("return window.errors") == []
