"""What can be seen, reached and heard at the table."""

import gzip

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from game.models import Round
from game.rules.cards import DECK
from game.rules.moves import format_moves
from tests.browser import table
from tests.browser.looks import (
    COVERED,
    DESKTOP,
    LANDSCAPE,
    OUT_OF_SIGHT,
    PHONE,
    SMALL_PHONE,
    UNREACHABLE,
    assert_accessible,
)
from tests.support import matches
from tests.table.test_hand import of_shape

SIZES = {"small": SMALL_PHONE, "phone": PHONE, "landscape": LANDSCAPE, "desktop": DESKTOP}
SIZES |= {"least": {"width": 320, "height": 490}, "low": {"width": 667, "height": 320}}
every_size = pytest.mark.parametrize("size", SIZES.values(), ids=SIZES)


def assert_all_within_reach(page):
    controls = page.locator(".felt :is(button, a.button):visible")
    assert page.locator("#table, .seat, .pair, .summary").evaluate_all(OUT_OF_SIGHT) == []
    assert controls.evaluate_all(UNREACHABLE) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth && scrollY == 0")


@every_size
def test_every_card_and_control_can_be_seen_and_tapped(quick_pace, new_page, size):
    page = new_page(size)
    page.goto("/")
    for expected in ("bid", "play"):
        assert table.phase(page) == expected
        assert len(table.hand(page)) == 13
        assert page.locator("#hand button").evaluate_all(COVERED) == []
        assert_all_within_reach(page)
        if expected == "bid":
            table.bid(page, 3)
    for finished in (matches.play_round, matches.play_match):
        table.sit_down(page, finished(matches.opening()))
        assert_all_within_reach(page)


# What the message lies over, by more than a card's tilt.
UNDER_THE_MESSAGE = """parts => parts.filter(part => {
  const [a, b] = [part, document.querySelector("#message")].map(e => e.getBoundingClientRect());
  return Math.min(a.right, b.right) - Math.max(a.left, b.left) > 3
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;
}).map(part => part.className)"""
LONG_TIP = (
    "Du trækker trumf, så modstanderne får færre stik på deres spar. Det øger chancen for at "
    "klare jeres kontrakt og vælte modstandernes. Spar konge giver også bedre chance for at "
    "redde Milles nul."
)


def test_a_long_tip_covers_nothing(page):
    last_to_play = matches.first_where(lambda round: len(round.state.board.played) == 7)
    for round in (matches.at_the_bid(), last_to_play):
        tip = {"tip_move": str(round.state.legal_moves()[0]), "tip_reason": LONG_TIP}
        Round.objects.filter(pk=round.pk).update(tip_asked_at=timezone.now(), **tip)
        table.sit_down(page, round)
        for size in (*SIZES.values(), {"width": 375, "height": 553}):
            page.set_viewport_size(size)
            parts = page.locator(".tally, .pair, .trick .card, .bidding button")
            assert parts.evaluate_all(UNDER_THE_MESSAGE) == [], size
            assert_all_within_reach(page)


def test_the_longest_rows_can_be_told_apart_on_the_smallest_phone(new_page):
    page, round = new_page(SIZES["least"]), matches.at_the_bid()
    for shape in ((4, 0, 0, 9), (0, 9, 2, 2), (1, 1, 10, 1), (13, 0, 0, 0)):
        Round.objects.update(deal=format_moves(dict.fromkeys([*of_shape(shape), *DECK])))
        table.sit_down(page, round)
        assert page.locator("#hand button").evaluate_all(COVERED) == []
        assert_all_within_reach(page)


@pytest.mark.parametrize(
    ("size", "insets"),
    [
        (PHONE, {"top": 47, "bottom": 34}),
        ({"width": 844, "height": 340}, {"left": 47, "right": 47, "bottom": 21}),
    ],
)
def test_nothing_lies_under_the_notch_or_the_home_bar(new_page, size, insets):
    page = new_page(size)
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    for round in (matches.at_the_bid(), matches.play_round(matches.opening())):
        table.sit_down(page, round)
        for part in page.locator(
            ":is(.site-header a, .felt button, .seat, .summary):visible"
        ).all():
            box = part.bounding_box()
            assert box["x"] >= insets.get("left", 0)
            assert box["y"] >= insets.get("top", 0)
            assert box["x"] + box["width"] <= size["width"] - insets.get("right", 0) + 1
            assert box["y"] + box["height"] <= size["height"] - insets["bottom"] + 1


def test_the_table_follows_the_readers_text_size(page):
    table.sit_down(page, matches.with_cards_left(9))
    size = "parseFloat(getComputedStyle(document.querySelector('.tally')).fontSize)"
    usual = page.evaluate(size)
    session = page.context.new_cdp_session(page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    assert page.evaluate(size) > 1.2 * usual
    assert page.locator("#hand button").evaluate_all(COVERED) == []
    assert_all_within_reach(page)


def test_forced_colours_leave_the_suits_and_the_states_distinct(new_page):
    page = new_page(forced_colors="active", color_scheme="dark")
    table.sit_down(
        page, matches.first_where(lambda r: r.state.board.played and matches.has_illegal_card(r))
    )

    def styles(selector, name, pseudo=None):
        read = "(all, [name, pseudo]) => all.map(each => getComputedStyle(each, pseudo)[name])"
        return set(page.locator(selector).evaluate_all(read, [name, pseudo]))

    assert styles("#hand .card", "color") <= {"rgb(29, 37, 40)", "rgb(192, 48, 43)"}
    assert len(styles("#hand button", "opacity", "::before")) == 2
    assert len(styles(".levels button", "backgroundColor")) == 2
    assert len(styles(".seat .face", "outlineStyle")) == 2


@pytest.mark.parametrize(("size", "scheme"), [(SMALL_PHONE, "light"), (DESKTOP, "dark")])
@pytest.mark.slow
def test_no_phase_has_an_accessibility_violation(new_page, size, scheme, jobs, warm_search):
    page = new_page(size, color_scheme=scheme)
    page.goto("/")
    assert_accessible(page)

    table.sit_down(page, matches.against_svaer_at_the_bid(jobs), "/kamp/{}/")
    table.bid(page, 0)
    expect(page.locator("#table")).to_have_attribute("data-phase", "wait")
    assert_accessible(page)

    table.sit_down(page, matches.with_cards_left(9), "/kamp/{}/")
    jobs.clear()
    table.click(page, "#tip")
    assert_accessible(page)
    jobs.run()
    page.wait_for_selector("#hand .tipped")
    assert_accessible(page)

    table.sit_down(page, matches.settled(where=lambda r: 0 in r.state.board.bids), "/kamp/{}/")
    page.click("#show-display")
    table.act(page, page.get_by_label("Tællehjælp").check)
    page.keyboard.press("Escape")
    assert_accessible(page)

    table.sit_down(page, matches.play_round(matches.opening()), "/kamp/{}/")
    assert_accessible(page)
    for popup in ("last-trick", "score-sheet", "display"):
        page.click(f"#show-{popup}")
        expect(page.locator(f"#{popup} .close")).to_be_focused()
        expect(page.locator(".open .fetched:empty")).to_have_count(0)
        assert_accessible(page)
        page.keyboard.press("Escape")
        expect(page.locator(f"#show-{popup}")).to_be_focused()

    table.sit_down(page, matches.play_match(matches.opening()), "/kamp/{}/")
    assert_accessible(page)


def test_an_illegal_card_says_why(page):
    round = matches.first_where(lambda r: r.state.board.open_trick and matches.has_illegal_card(r))
    table.sit_down(page, round)
    page.locator("#hand [aria-disabled]").first.click(force=True)
    led = round.state.board.open_trick.led.danish
    expect(page.locator("#message")).to_have_text(
        f"Du skal bekende kulør: Der er spillet {led} ud."
    )


def test_a_sum_above_13_is_warned_of_before_it_is_sent(page):
    round = matches.first_where(lambda r: r.state.board.bidding and r.state.board.bids[2])
    table.sit_down(page, round)
    page.fill("#bid", str(13 - round.state.board.bids[2]))
    expect(page.locator("#overbid")).to_be_hidden()
    page.click("#more")
    expect(page.locator("#overbid")).to_be_visible()


@pytest.mark.slow
def test_the_live_region_tells_each_move_once(quick_pace, page):
    page.goto("/")
    shown = len(page.locator(".tally:not(:text('–'))").all())
    page.evaluate(
        """window.told = [];
        new MutationObserver(changes => changes.forEach(change =>
          change.addedNodes.forEach(node => told.push(node.textContent))
        )).observe(document.querySelector("#announcer"), {childList: true})"""
    )
    table.play_round(page)
    told = " ".join(page.evaluate("told"))
    assert told.count(" byder ") == 4 - shown
    assert told.count(" tager stikket.") == 13
    assert all(
        told.count(f" spiller {card.danish}.") == 1
        for card in Round.objects.get().state.board.played
    )


def test_a_table_that_waits_for_its_player_sends_nothing(quick_pace, page):
    page.clock.install()
    page.goto("/")
    table.bid(page, 3)
    table.phase(page)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.clock.run_for(60_000)
    table.settle(page)
    assert asked == []


def test_visning_takes_effect_at_once_and_is_remembered(page):
    page.goto("/")
    page.click("#show-display")
    for label in ("Mørkt", "Fire farver", "Kort kamp"):
        page.get_by_label(label).check()
    expect(page.locator(".terms")).to_contain_text("til 300")
    for _ in range(2):
        expect(page.locator("html[data-theme=dark][data-four-colours]")).to_be_attached()
        page.reload()


def test_keys_leave_scrolling_alone_and_letters_can_be_switched_off(new_page):
    page = new_page(DESKTOP)
    page.goto("/")
    page.evaluate("scrollTo({top: 900, behavior: 'instant'})")
    page.evaluate("taken = []; addEventListener('keydown', e => taken.push(e.defaultPrevented))")
    for key in ("n", "Enter", "ArrowDown"):
        page.keyboard.press(key)
    assert page.evaluate("taken") == [False] * 3

    page.click("#show-display")
    table.act(page, page.get_by_label("Bogstavtaster").uncheck)
    page.keyboard.press("Escape")
    page.keyboard.press("n")
    table.settle(page)
    assert (table.phase(page), page.input_value("#bid")) == ("bid", "3")


def test_a_move_leaves_a_scrolled_page_where_it_is(quick_pace, page):
    page.goto("/")
    table.bid(page, 3)
    assert table.phase(page) == "play"
    page.evaluate("scrollTo(0, 250)")
    page.screenshot()  # the browser picks its scroll anchor when it draws

    table.act(page, lambda: page.locator(table.LEGAL_CARD).first.dispatch_event("click"))

    assert table.phase(page) == "play"
    assert page.evaluate("scrollY") == 250


def test_a_first_visit_is_light(page):
    responses = []
    page.on("response", lambda response: responses.append(response))
    page.goto("/", wait_until="networkidle")
    sizes = [(each.request.resource_type, len(gzip.compress(each.body()))) for each in responses]
    assert 0 < sum(size for kind, size in sizes if kind == "script") <= 32_000
    assert sum(size for _, size in sizes) <= 120_000
