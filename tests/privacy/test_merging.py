from datetime import timedelta
from itertools import pairwise
from uuid import uuid4

import pytest
from django.test import RequestFactory
from django.urls import reverse

from game import days
from game.ai.view import Level
from game.days import attempts
from game.models import Match, Player
from game.services import matches, play, players, tips
from game.views import visitor
from game.views.access import find_pov
from tests.privacy.helpers import begun, browser_of, join, player_of
from tests.support.matches import medium, own, play_match, play_round, player_cookie, reread

pytestmark = pytest.mark.django_db

HTMX = {"HX-Request": "true"}


def ids_of(player_id):
    return set(Match.objects.filter(players=player_id).values_list("pk", flat=True))


def test_both_browsers_get_the_matches_of_both_unchanged():
    here, there = play_match(begun()).match, begun().match
    giver, taker = browser_of(here.host.player_id), browser_of(there.host.player_id)
    columns = [field.name for field in Match._meta.concrete_fields]
    before = list(Match.objects.order_by("pk").values(*columns))
    join(giver, taker)
    assert list(Match.objects.order_by("pk").values(*columns)) == before
    for browser in (giver, taker):
        assert "2 kampe" in browser.get(reverse("privacy:data")).text
        assert ids_of(player_of(browser)) == {here.pk, there.pk}


def test_two_matches_in_progress_both_stay_reachable():
    first, second = begun().match, begun().match
    giver, taker = browser_of(first.host.player_id), browser_of(second.host.player_id)
    join(giver, taker)
    for match in (first, second):
        assert match.get_absolute_url() in taker.get(reverse("privacy:data")).text
        table = taker.get(match.get_absolute_url())
        assert reverse("game:move", args=[match.pk]) in table.text


def test_the_daily_table_shows_the_attempt_that_counts():
    counting, replay = begun(day=days.today()).match, begun(day=days.today()).match
    players.merge(counting.host.player_id, replay.host.player_id)
    page = browser_of(replay.host.player_id).get(reverse("game:daily"))
    assert counting.get_absolute_url() in page.text


def test_an_untouched_match_does_not_hide_one_in_progress():
    under_way, other = begun().match, play_match(begun())
    matches.start_again(own(other), Level.MEDIUM, 300, other.match.version)
    giver = browser_of(under_way.host.player_id)
    join(giver, browser_of(other.match.host.player_id))
    assert under_way.get_absolute_url() in giver.get("/").text


def test_browsers_joined_earlier_follow_through_a_chain_of_merges():
    ids = [begun().match.host.player_id for _ in range(4)]
    for leaving, staying in pairwise(ids):
        join(browser_of(staying), browser_of(leaving))
    for each in ids:
        browser = browser_of(each)
        assert "4 kampe" in browser.get(reverse("privacy:data")).text
        assert player_of(browser) == ids[-1]


def one_bid(round):
    return round


def one_round(round):
    return play.next_round(own(play_round(round)), round.match.version).round


def given_up(round):
    round = one_round(round)
    matches.start_again(own(round), Level.MEDIUM, 300, round.match.version)
    return round


@pytest.mark.parametrize("earlier_gives", [True, False])
@pytest.mark.parametrize(
    ("first", "second", "counting"),
    [
        (one_bid, play_match, 1),
        (given_up, play_match, 1),
        (play_match, one_round, 0),
        (play_match, play_match, 0),
        (one_bid, one_round, 1),
        (one_bid, one_bid, 0),
    ],
)
def test_which_first_attempt_counts(first, second, counting, earlier_gives):
    today = days.today()
    both = [how_far(begun(day=today)).match for how_far in (first, second)]
    alone = begun(both[1].host.player_id, today - timedelta(days=1)).match
    pair = [browser_of(each.host.player_id) for each in both]
    join(*(pair if earlier_gives else reversed(pair)))
    assert set(Match.objects.filter(taken_seats__attempt_day__isnull=False)) == {
        both[counting],
        alone,
    }
    assert Match.objects.get(pk=both[1 - counting].pk).kind == "replay"


def test_both_pages_say_beforehand_what_will_count(client):
    code_page = client.post(reverse("privacy:code")).text
    form = client.get(reverse("privacy:receive")).text.partition("Saml mine kampe</button>")[0]
    assert "spillet til ende" in code_page
    assert "spillet til ende" in form


def test_an_attempt_with_no_bid_yields_to_one_that_was_played():
    looked_at = attempts.first_attempt(uuid4(), days.today())
    tips.ask(own(looked_at), looked_at.match.version)
    played = begun(day=days.today()).match
    players.merge(played.host.player_id, looked_at.match.host.player_id)
    assert Match.objects.get(kind="daily") == played


def test_a_match_stored_under_the_old_id_during_the_merge_is_brought_along():
    old, new = uuid4(), uuid4()
    players.merge(old, new)
    straggler = begun(old).match
    browser_of(old).get(reverse("privacy:data"))
    assert ids_of(new) == {straggler.pk}


def test_a_page_finds_a_match_that_was_merged_after_the_visitor_was_looked_up():
    match, new = begun().match, uuid4()
    request = RequestFactory().get("/")
    request.COOKIES = dict([player_cookie(match.host.player_id)])
    players.merge(visitor.player_id(request), new)
    assert find_pov(request, match.pk).match == match
    assert visitor.player_id(request) == new


def test_a_table_left_open_in_a_merged_browser_plays_on():
    round = begun()
    match, old, new = round.match, round.match.host.player_id, uuid4()
    players.merge(old, new)
    browser = browser_of(old)
    move = {"card": medium(round).code, "version": match.version}
    response = browser.post(reverse("game:move", args=[match.pk]), move, headers=HTMX)
    assert response.status_code == 200
    assert reread(round).match.version > match.version
    assert player_of(browser) == new


@pytest.mark.parametrize(
    ("headers", "has_cookie", "queries"), [(HTMX, True, 0), ({}, False, 0), ({}, True, 1)]
)
def test_only_a_returning_page_load_pays_for_merges(
    django_assert_num_queries, headers, has_cookie, queries
):
    request = RequestFactory().get("/", headers=headers)
    request.COOKIES = dict([player_cookie(uuid4())] if has_cookie else [])
    with django_assert_num_queries(queries):
        assert visitor.player_id(request) == visitor.player_id(request)
    assert not Player.objects.exists()
