from datetime import timedelta
from uuid import uuid4

import pytest
from django.urls import reverse
from django.utils import timezone

from game.models import Match
from spades_site import settings as shipped
from spades_site.operations import limits, throttle
from spades_site.operations.addresses import client_address
from spades_site.operations.models import Tally
from tests.support import matches
from tests.support.routes import routes

pytestmark = pytest.mark.django_db
HTMX = {"HX-Request": "true"}


def sit_down(client):
    """Makes the client a new player, and gives that player's untouched match."""
    round = matches.opening(target=500)
    name, value = matches.player_cookie(round.match.host.player_id)
    client.cookies[name] = value
    return round.match


def post(client, name, match, **options):
    fields = {"version": match.version, "bid": 3}
    return client.post(reverse(name, args=[match.pk]), fields, **options)


def test_every_limited_name_is_a_route_with_a_limit():
    assert set(limits.KINDS) <= {route.name for route in routes()}
    kinds = {*limits.KINDS.values(), "writes", "previews"}
    assert kinds == set(limits.TOO_MANY) == set(shipped.RATE_LIMITS)


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("game:move", "moves"),
        ("game:tip", "tips"),
        ("game:new", "matches"),
        ("review:analyse", "analyses"),
        ("game:level", "writes"),
    ],
)
def test_past_a_limit_comes_a_danish_refusal_at_no_query(
    client, settings, django_assert_num_queries, name, kind
):
    settings.RATE_LIMITS = {kind: (2, 100)}
    match = sit_down(client)
    assert 429 not in [post(client, name, match).status_code for _ in range(2)]
    with django_assert_num_queries(0):
        swap = post(client, name, match, headers=HTMX)
    page = post(client, name, match)
    assert (swap.status_code, page.status_code) == (429, 429)
    assert swap["Content-Type"].startswith("text/plain")
    assert swap.text.endswith("prøv igen om 10 minutter.")
    assert "Hold en lille pause" in page.text
    assert 0 < int(page["Retry-After"]) <= limits.WINDOW_SECONDS


def test_one_pupil_cannot_use_up_the_share_of_the_class(client, settings):
    settings.RATE_LIMITS = {"moves": (2, 4)}
    greedy = sit_down(client)
    assert [post(client, "game:move", greedy).status_code for _ in range(9)].count(429) == 7
    assert post(client, "game:move", sit_down(client)).status_code == 302


def test_new_cookies_do_not_escape_the_limit_on_new_matches(client, settings):
    settings.RATE_LIMITS = {"matches": (10, 3)}
    answers = [post(client, "game:move", sit_down(client)).status_code for _ in range(5)]
    assert answers == [302, 302, 302, 429, 429]
    assert Match.objects.count() == 3
    assert post(client, "game:move", sit_down(client), REMOTE_ADDR="192.0.2.7").status_code == 302


def test_a_new_window_forgets_the_counts(client, settings, monkeypatch):
    settings.RATE_LIMITS = {"moves": (1, 1)}
    monkeypatch.setattr(limits, "WINDOW_SECONDS", 0)
    match = sit_down(client)
    assert 429 not in [post(client, "game:move", match).status_code for _ in range(3)]


def test_a_large_body_is_refused_unread(client, settings):
    match = sit_down(client)
    fields = {"version": 0, "bid": 3, "filler": "x" * settings.BODY_LIMIT}
    answer = client.post(reverse("game:move", args=[match.pk]), fields, headers=HTMX)
    assert (answer.status_code, Match.objects.count()) == (413, 0)
    assert "fylder for meget" in answer.text


def test_the_admin_takes_longer_texts(client, settings):
    def answer(size):
        return client.post(reverse("admin:login"), {"filler": "x" * size}).status_code

    assert answer(settings.BODY_LIMIT) == 200
    assert answer(settings.DATA_UPLOAD_MAX_MEMORY_SIZE) == 413


@pytest.mark.parametrize(
    ("proxies", "forwarded", "address"),
    [
        (0, "203.0.113.9", "127.0.0.1"),
        (1, "198.51.100.1, 203.0.113.9", "203.0.113.9"),
        (2, "198.51.100.1, 203.0.113.9, 192.0.2.1", "203.0.113.9"),
        (2, "203.0.113.9", "127.0.0.1"),
        (1, "\0nonsense", "127.0.0.1"),
        (1, "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::"),
        (1, "::ffff:203.0.113.9", "203.0.113.9"),
    ],
)
def test_only_our_own_proxies_are_believed(rf, settings, proxies, forwarded, address):
    settings.PROXIES = proxies
    assert client_address(rf.get("/", HTTP_X_FORWARDED_FOR=forwarded)) == address


def test_the_throttle_counts_each_guesser_until_the_window_ends():
    who = str(uuid4())

    def guess(guesser=who):
        return throttle.allow("guess", guesser, 2, timedelta(minutes=5))

    assert [guess(), guess(), guess(), guess("another")] == [True, True, False, True]
    throttle.refund("guess", who)
    assert [guess(), guess()] == [True, False]
    assert who not in str(list(Tally.objects.values()))
    Tally.objects.update(expires_at=timezone.now())
    assert guess()
