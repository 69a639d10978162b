"""The site's key: a wrong one is refused, and a change loses nobody."""

from datetime import timedelta
from uuid import uuid4

import pytest
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone

from game import days
from game.services import players
from game.views import visitor
from spades_site import environment
from spades_site.environment import CannotStart
from spades_site.operations import keys
from spades_site.operations.models import KnownKey
from tests.privacy.helpers import begun, browser_of, new_code, player_of, submit

pytestmark = pytest.mark.django_db


@pytest.fixture
def use(settings):
    def keys_from_the_environment(key, *earlier):
        settings.SECRET_KEY, settings.SECRET_KEY_FALLBACKS = key, list(earlier)
        settings.KEY_IS_GENERATED = False

    keys_from_the_environment("first")
    return keys_from_the_environment


@pytest.fixture
def start(use):
    return lambda *given: use(*given) or keys.require()


def test_a_start_with_another_key_is_refused_and_changes_nothing(start):
    start("first")
    with pytest.raises(CannotStart, match="SPADES_SECRET_KEY_FALLBACKS"):
        start("second")
    start("first")
    assert "first" not in str(KnownKey.objects.values_list())


def test_a_change_keeps_cookies_codes_and_deletions(start):
    start("first")
    player, deleted = (begun().match.host.player_id for _ in range(2))
    browser, old_cookie = browser_of(player), browser_of(deleted)
    code = new_code(browser)
    players.forget(deleted)

    start("second", "first")
    assert "1 kamp" in browser.get("/mine-data/").text
    assert submit(Client(), code).status_code == 302
    old_cookie.get("/")
    assert player_of(old_cookie) != deleted


def test_an_earlier_key_is_needed_for_as_long_as_its_cookies_last(start, time_machine):
    start("first")
    start("second", "first")
    time_machine.move_to(timezone.now() + visitor.COOKIE_AGE - timedelta(days=1))
    with pytest.raises(CannotStart):
        start("second")
    start("second", "first")
    time_machine.move_to(timezone.now() + timedelta(days=2))
    start("second")


def test_a_lost_key_can_be_given_up_on_purpose(start, use):
    start("first")
    use("second")
    with pytest.raises(CommandError, match="Confirm with --yes"):
        call_command("give_up_keys")
    assert keys.lacking()
    call_command("give_up_keys", yes=True)
    start("second")
    with pytest.raises(CannotStart):
        start("first")


@pytest.mark.parametrize("daily", [False, True])
def test_a_database_from_before_keys_were_recorded_knows_its_key_by_its_matches(start, daily):
    begun(day=days.today() if daily else None)
    with pytest.raises(CannotStart):
        start("second")
    start("second", "first")
    with pytest.raises(CannotStart):
        start("second")


def test_a_generated_key_is_in_the_database_until_it_is_replaced(start, settings, tmp_path):
    def start_in(folder):
        settings.DATA_DIR, settings.KEY_IS_GENERATED = folder, True
        settings.SECRET_KEY = environment.secret_key(folder, production=False)
        keys.require()
        return settings.SECRET_KEY, environment.secret_key(folder, production=False)

    generated, _ = start_in(tmp_path / "lost")
    assert start_in(tmp_path / "new") == (generated, generated)
    with pytest.raises(CannotStart, match="secret-key"):
        start("second")
    start("second", generated)
    assert generated not in str(KnownKey.objects.values_list())


def test_a_server_that_lacks_the_new_key_pauses_and_leaves_the_cookie_alone(start, use):
    start("first")
    start("second", "first")
    browser = browser_of(uuid4())
    use("first")
    answer = browser.get("/")
    assert (answer.status_code, answer.cookies) == (503, {})
    assert browser_of(uuid4()).get("/").status_code == 200


@pytest.mark.parametrize("wrong_keys", [1, visitor.MOST_EARLIER])
def test_a_visit_to_a_site_that_has_lost_its_key_loses_nobody(use, wrong_keys):
    player = begun().match.host.player_id
    browser = browser_of(player)
    for number in range(wrong_keys):
        use(f"new {number}")
        browser.get("/")
        browser.get("/")
        assert player_of(browser) != player
    use("first")
    assert "1 kamp" in browser.get("/mine-data/").text
    assert (player_of(browser), browser.cookies[visitor.EARLIER_COOKIE].value) == (player, "")


def test_deleting_ones_data_takes_the_earlier_cookie_too(use):
    browser = browser_of(uuid4())
    use("second")
    browser.get("/")
    assert browser.cookies[visitor.EARLIER_COOKIE]["httponly"]
    browser.post("/mine-data/slet/", {"bekraeft": "ja"})
    assert browser.cookies[visitor.EARLIER_COOKIE].value == ""


@pytest.mark.parametrize(
    ("listed", "read"), [("", []), ("a, b,", ["a", "b"]), ('"a,b", c d', ["a,b", "c d"])]
)
def test_the_list_of_earlier_keys(monkeypatch, listed, read):
    monkeypatch.setenv("SPADES_SECRET_KEY_FALLBACKS", listed)
    assert environment.earlier_keys() == read
