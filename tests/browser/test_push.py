"""Giv mig besked, the service worker and Prik, in Chromium.

A real subscription would reach the browser's own push service, so the tests' stand-in is given as
the page's. The message that it gets is handed to the worker through the DevTools protocol.
"""

import json

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from game.friends.models import Subscription
from game.friends.services import push_key
from game.models import TakenSeat
from tests.browser.looks import assert_accessible
from tests.friends import people
from tests.support.push_service import bytes_of
from tests.support.waiting import until

STAND_IN = """({ endpoint, p256dh, auth, key }) => {
  const subscription = {
    options: { applicationServerKey: Uint8Array.from(key).buffer },
    toJSON: () => ({ endpoint, keys: { p256dh, auth } }),
    unsubscribe: async () => localStorage.removeItem("subscribed"),
  };
  PushManager.prototype.getSubscription = async () => localStorage.subscribed && subscription;
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    if (String(applicationServerKey) !== String(key)) throw new Error("another key");
    localStorage.subscribed = "yes";
    return subscription;
  };
}"""
SHOWN = """async () => {
  const registration = await navigator.serviceWorker.ready;
  return (await registration.getNotifications()).map(each => [each.title, each.data]);
}"""


@pytest.fixture
def table(transactional_db):
    link, (anna,) = people.gather("Anna")
    return link, anna


@pytest.fixture
def subscribed(page_of, table, push_service):
    link, anna = table
    page = page_of(anna.id, permissions=["notifications"])
    key = list(bytes_of(push_key.of_the_site().public))
    given = json.dumps({**push_service.subscription("Anna"), "key": key})
    page.context.add_init_script(f"({STAND_IN})({given})")
    page.goto(link)
    page.get_by_role("button", name="Giv mig besked").click()
    expect(page.get_by_role("button", name="Slå beskeder fra")).to_be_focused()
    return page


def test_a_message_that_is_delivered_shows_a_notification(
    subscribed, table, push_service, jobs, site_url
):
    page, (link, _) = subscribed, table
    page.reload()
    assert_accessible(page)
    until(lambda: TakenSeat.objects.get().quiet_until > timezone.now())
    page.goto("/regler/")
    until(lambda: TakenSeat.objects.get().quiet_until < timezone.now())
    people.Person("Bo").sit(link)
    jobs.run()
    ((_, message),) = push_service.taken()

    devtools, workers = page.context.new_cdp_session(page), []
    devtools.on("ServiceWorker.workerRegistrationUpdated", workers.append)
    devtools.send("ServiceWorker.enable")
    until(lambda: page.evaluate("1") and workers and workers[-1]["registrations"])
    worker = {"registrationId": workers[-1]["registrations"][0]["registrationId"]}

    def is_shown():
        """Chromium now and then shows nothing for a delivery. A repeat has the same tag."""
        delivery = {"origin": site_url, "data": json.dumps(message), **worker}
        devtools.send("ServiceWorker.deliverPushMessage", delivery)
        page.wait_for_timeout(1000)
        return page.evaluate(SHOWN)

    until(is_shown)
    assert page.evaluate(SHOWN) == [["Bo har sat sig ved bordet", message["address"]]]

    # Only a person's own tap lets a worker open a window, so the test opens what it asks for.
    (running,) = page.context.service_workers
    opened = running.evaluate("""async () => {
      const [notification] = await registration.getNotifications();
      return new Promise((open, fail) => {
        setTimeout(fail, 20000);
        clients.openWindow = open;
        dispatchEvent(new NotificationEvent("notificationclick", { notification }));
      });
    }""")
    page.goto(opened)
    expect(page.locator("#seats")).to_contain_text("Bo")
    page.get_by_role("button", name="Slå beskeder fra").click()
    expect(page.get_by_role("button", name="Giv mig besked")).to_be_visible()
    assert not Subscription.objects.exists()


def test_the_lobby_goes_on_showing_who_comes(subscribed, table):
    people.Person("Bo").sit(table[0])
    expect(subscribed.locator("#seats")).to_contain_text("2 af 4", timeout=30_000)


def test_offline_the_worker_gives_a_danish_page_and_never_an_old_table(subscribed, console_errors):
    page = subscribed
    page.goto("/")
    page.context.set_offline(True)
    page.reload()
    expect(page.get_by_role("heading")).to_have_text("Ingen forbindelse")
    assert page.evaluate("caches.keys()") == []
    page.context.set_offline(False)
    page.get_by_role("link", name="Prøv igen nu").click()
    expect(page.locator("#table")).to_be_visible()
    console_errors.clear()


def test_an_iphone_is_told_of_the_home_screen_first(page_of, table):
    link, anna = table
    page = page_of(anna.id)
    page.add_init_script("delete window.PushManager; navigator.standalone = false")
    page.goto(link)
    expect(page.get_by_text("Føj til hjemmeskærm")).to_be_visible()
    expect(page.get_by_role("button", name="Giv mig besked")).to_be_hidden()


def test_prik_hands_a_reminder_with_the_link_to_the_share_sheet(page_of, table, site_url):
    link, anna = table
    (bo := people.Person("Bo")).sit(link)
    anna.submit(f"{link}start/")
    bo.get(link)
    people.until_turn_of(bo, [anna, bo])
    people.a_minute_passes()
    page = page_of(anna.id)
    page.add_init_script("navigator.share = async ({ text }) => window.shared = text")
    page.goto(link)
    page.get_by_role("link", name="Prik").click()
    page.get_by_role("button", name="Prik").click()
    assert page.evaluate("shared") == f"Det er din tur i Spades, Bo: {site_url}{link}"
    assert_accessible(page)
