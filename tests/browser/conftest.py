"""Real Chromium against a live server. A console error fails the test that caused it."""

import os
import shutil
from threading import get_ident

import pytest
from django.core.signals import request_finished, request_started
from playwright.sync_api import sync_playwright

from game.table import base, frames
from tests.browser import routes
from tests.browser.looks import PHONE, SMALL_PHONE
from tests.support.matches import player_cookie
from tests.support.waiting import until

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.browser)
            if not item.get_closest_marker("quick"):
                item.add_marker(pytest.mark.thorough)


@pytest.fixture(scope="session")
def browser():
    names = (os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, (name and shutil.which(name) for name in names)), None)
    if program is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("Chromium is missing: install it (apt install chromium), or name it in CHROMIUM")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program, args=QUIET)
        yield chromium
        chromium.close()


@pytest.fixture
def console_errors():
    """A test that expects errors, such as a dropped network's, clears this list."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def quick_pace(monkeypatch):
    """Cuts the pauses of an in-process server, for tests that are not about the pace."""
    monkeypatch.setattr(base, "MOVE_PAUSE", (10, 10, 10))
    monkeypatch.setattr(base, "TRICK_PAUSE", (10, 10, 10))
    monkeypatch.setattr(base, "MOMENT_PAUSE", (0, 0, 0))


@pytest.fixture
def replies_at_once(quick_pace, monkeypatch):
    """Shows the computers' moves in one swap, for long tests that are not about the frames."""
    monkeypatch.setattr(frames, "since", lambda latest, moves_shown: [latest])


@pytest.fixture
def site_url(live_server):
    """A request that outlived its test would meet the next one's database."""
    under_way = set()

    def note(signal, **_):
        (under_way.add if signal is request_started else under_way.discard)(get_ident())

    for signal in (request_started, request_finished):
        signal.connect(note)
    yield live_server.url
    until(lambda: not under_way)


@pytest.fixture
def new_page(request, browser, site_url, console_errors):
    """Opens a page in a browser of its own, which is a new visitor. Addresses may be relative."""
    contexts = []

    def note(message):
        if message.type == "error":
            console_errors.append(message.text)

    def open_page(viewport=PHONE, **options):
        # Without a graphics card, animations take most of a test's time.
        options.setdefault("reduced_motion", "reduce")
        context = browser.new_context(
            base_url=site_url, viewport=viewport, locale="da-DK", **options
        )
        context.set_default_timeout(30_000)
        context.on("console", note)
        context.on("weberror", lambda error: console_errors.append(str(error.error)))
        contexts.append(context)
        page = context.new_page()
        if request.node.get_closest_marker("routes"):
            routes.intercept_from_the_start(context)
        else:
            page.route = context.route = routes.refuse
        return page

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page_of(new_page, site_url):
    """Opens a page in a browser that has this player's cookie."""

    def open_page(player_id, viewport=SMALL_PHONE, **options):
        page, (name, value) = new_page(viewport, **options), player_cookie(player_id)
        page.context.add_cookies([{"name": name, "value": value, "url": site_url}])
        return page

    return open_page


@pytest.fixture
def page(new_page):
    return new_page()
