"""Plays the table in a browser, as a visitor would."""

from playwright.sync_api import expect

from tests.support.matches import player_cookie

PLAYERS_MOMENT = '#table:not([data-phase="wait"])'
LEGAL_CARD = '#hand button:not([aria-disabled="true"])'
LATER = "const now = performance.now.bind(performance); performance.now = () => now() + 420;"
ENDS = ("round-over", "match-over")


def sit_down(page, round, address="/"):
    """Opens the table as the player of a match that the test has made."""
    page.goto("/robots.txt")
    name, value = player_cookie(round.match.host.player_id)
    page.context.add_cookies([{"name": name, "value": value, "url": page.url}])
    page.goto(address.format(round.match.pk))


def phase(page):
    """Waits until the table wants something of the player, and says what."""
    return page.locator(PLAYERS_MOMENT).get_attribute("data-phase")


def hand(page):
    return page.locator("#hand button").evaluate_all("cards => cards.map(card => card.value)")


def act(page, action):
    """Does something that changes the table, and waits for the swap."""
    old = page.query_selector("#table")
    action()
    old.wait_for_element_state("hidden")


def click(page, selector):
    # Without a key between them, two quick clicks would be a double tap, which plays one card.
    page.keyboard.press("Shift")
    act(page, page.locator(selector).first.click)


def bid(page, tricks):
    assert phase(page) == "bid"
    page.fill("#bid", str(tricks))
    click(page, "#send-bid")
    confirm_if_asked(page)


def confirm_if_asked(page):
    """A nil is asked about on a hand where it cannot be made."""
    if page.locator("#go-ahead").count():
        click(page, "#go-ahead")


def play_round(page, tricks=3, pick=0):
    """Bids, and plays the legal card at place `pick` each turn. Gives the phase at the end."""
    while (now := phase(page)) not in ENDS:
        if now == "bid":
            bid(page, tricks)
        else:
            click(page, f"{LEGAL_CARD} >> nth={pick}")
    page.keyboard.press("Shift")  # so that a click on the summary is no double tap either
    return now


def play_match(page, tricks=3, pick=0):
    while play_round(page, tricks, pick) == "round-over":
        click(page, "#onward")


def pause_between_presses(page):
    """Puts the page's clock on, so that a new press is no part of a double tap."""
    page.evaluate(f"() => {{ {LATER} }}")


def settle(page):
    """Waits until the page has been drawn twice, and has no request under way."""
    page.evaluate("new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
    expect(page.locator(".htmx-request")).to_have_count(0)
