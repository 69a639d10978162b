"""Requests that a test holds back or spoils with `page.route`."""

import time

import pytest


def intercept_from_the_start(context):
    """Chromium turns interception on and off a moment after it is told to, and a request in
    that moment slips past or hangs. A route that nothing matches keeps it on throughout."""
    context.route("**/never-asked-for", lambda route: route.abort())


def refuse(*_args, **_options):
    pytest.fail("A test that routes requests needs @pytest.mark.routes")


def first_of(held, page):
    """Waits for a route's handler, which runs only while Playwright is being called."""
    deadline = time.monotonic() + 30
    while not held:
        assert time.monotonic() < deadline, "no request was held back"
        page.wait_for_timeout(20)
    return held[0]
