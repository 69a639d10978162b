import json
import re
from datetime import timedelta
from uuid import uuid4

import pytest
from django.apps import apps
from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from game import days
from game.fairness import checks
from game.friends.models import Claim, Member, SharedTable, Subscription
from game.learn.models import Answer, LessonProgress, Retry
from game.models import ForgottenPlayer, Match, Player, Round, TakenSeat
from game.review.models import Analysis
from game.services import matches, play, players
from game.services.errors import Stale
from game.views import preferences, visitor
from spades_site.privacy.models import Key, TransferCode
from spades_site.privacy.views.data import MOST_DOWNLOADS_AN_HOUR
from stats.models import Measure
from tests.privacy.helpers import begun, browser_of, download, join, new_code, player_of
from tests.support.matches import medium, own, play_match, play_round

pytestmark = pytest.mark.django_db

PERSONAL = {Player, Match, Round, Analysis, TransferCode, Key, Answer, LessonProgress, Retry}
PERSONAL |= {TakenSeat, Measure}
WITH_FRIENDS = {SharedTable, Member, Claim, Subscription}  # see tests/friends
COOKIES = {visitor.COOKIE, preferences.COOKIE, settings.CSRF_COOKIE_NAME}


def with_a_bit_of_everything():
    last = play_match(begun())
    matches.start_practice(own(last))
    Analysis.objects.create(round=last, seat=last.match.host, finished_at=timezone.now())
    last.measures.create(seat=last.match.host, bid=0, cards=0, usual=0, habits={})
    browser = browser_of(last.match.host.player_id)
    join(browser, browser_of(begun(day=days.today()).match.host.player_id))
    borrowed = browser_of(uuid4())
    join(browser, borrowed)
    borrowed.post(reverse("privacy:key"))
    borrowed.post(reverse("privacy:leave"))
    new_code(browser)
    return browser


def row_counts():
    return {model: model.objects.count() for model in PERSONAL}


def test_download_and_delete_know_every_table_that_refers_to_a_player():
    referring = {
        model._meta.concrete_model
        for model in apps.get_models()
        if any(
            field.related_model in PERSONAL | WITH_FRIENDS for field in model._meta.concrete_fields
        )
    }
    assert referring == PERSONAL | WITH_FRIENDS


@pytest.mark.parametrize(
    "name", ["fair", "privacy", "data", "download", "delete", "receive", "key", "use-key"]
)
def test_reading_adds_no_rows(client, name):
    with CaptureQueriesContext(connection) as queries:
        response = client.get(reverse(f"privacy:{name}"))
        response.getvalue()
    assert response.status_code == 200
    assert not [each for each in queries if re.match("INSERT|UPDATE", each["sql"])]


def test_the_download_has_all_of_the_player_and_nothing_of_others():
    stranger = begun().match
    browser = with_a_bit_of_everything()
    data = download(browser)
    assert data["player"]["id"] == str(player_of(browser))
    assert [match["kind"] for match in data["matches"]] == ["ordinary", "practice", "daily"]
    assert [len(data[key]) for key in ("merged_players", "transfer_codes", "reviews")] == [2, 1, 1]
    assert data["preferences"]["level"] == "medium"
    assert checks.verify(data["matches"][0]).unchecked == []
    assert str(stranger.pk) not in json.dumps(data)
    assert TransferCode.objects.get().digest not in json.dumps(data)


def test_the_download_has_no_secret_seed():
    player_id, yesterday = uuid4(), days.today() - timedelta(days=1)
    under_way = play_round(begun(player_id))
    matches.start_practice(own(under_way))
    today = play_match(begun(player_id, days.today())).match
    earlier = play_match(begun(player_id, yesterday)).match
    text = json.dumps(download(browser_of(player_id)))
    assert under_way.match.seed not in text
    assert today.seed not in text
    assert earlier.seed in text


def test_the_download_has_no_hidden_card_even_one_that_was_taken_back():
    round = begun()
    for _ in range(3):
        play.make_move(own(round), medium(round), round.match.version)
    play.undo(own(round), round.match.version)
    data = download(browser_of(round.match.host.player_id))
    seen = {card.code for card in (*round.state.deal[0], *round.state.board.played)}
    assert set(re.findall(r"\b[CDHS][2-9TJQKA]\b", json.dumps(data))) == seen
    assert len(data["matches"][0]["open_round"]["undone_own_moves"][0].split()) == 4


def test_the_four_hands_come_only_when_fortryd_is_closed():
    round = play_round(begun())
    browser = browser_of(round.match.host.player_id)
    assert download(browser)["matches"][0]["rounds"] == []
    play.close_round(round)
    match = download(browser)["matches"][0]
    assert (len(match["rounds"][0]["hands"]), match["open_round"]) == (4, None)


def test_downloads_are_limited():
    browser = browser_of(begun().match.host.player_id)
    for _ in range(MOST_DOWNLOADS_AN_HOUR):
        assert len(download(browser)["matches"]) == 1
    assert browser.get(reverse("privacy:download")).status_code == 429


def test_nothing_is_deleted_without_the_confirmation():
    browser = browser_of(begun().match.host.player_id)
    assert "din ene kamp" in browser.get(reverse("privacy:delete"), {"bekraeft": "ja"}).text
    assert "Intet er slettet" in browser.post(reverse("privacy:delete")).text
    assert Match.objects.count() == 1


def test_deleting_removes_every_row_and_cookie_and_spares_others(client):
    with_a_bit_of_everything()
    others = row_counts()
    browser = with_a_bit_of_everything()
    browser.cookies[preferences.COOKIE] = "anything"
    response = browser.post(reverse("privacy:delete"), {"bekraeft": "ja"})
    assert row_counts() == others
    assert {name for name, cookie in response.cookies.items() if not cookie["max-age"]} == COOKIES
    assert not client.get(response.url).cookies


def test_a_browser_with_an_old_cookie_deletes_the_merged_player():
    old = uuid4()
    players.merge(old, begun().match.host.player_id)
    browser_of(old).post(reverse("privacy:delete"), {"bekraeft": "ja"})
    assert not any(row_counts().values())


def test_a_borrowed_browser_can_forget_without_deleting(client):
    join(browser_of(begun().match.host.player_id), client)
    assert "har ikke glemt dig" in client.post(reverse("privacy:leave"), follow=True).text
    client.post(reverse("privacy:key"))
    assert "Glem mig kun i denne browser" in client.get(reverse("privacy:delete")).text
    client.post(reverse("privacy:leave"), follow=True)
    assert client.cookies[visitor.COOKIE].value == ""
    assert Match.objects.count() == 1


def test_the_privacy_page_names_each_cookie_and_sets_none(client):
    page = client.get(reverse("privacy:privacy"))
    assert set(re.findall("<dt><code>(.+?)</code>", page.text)) == COOKIES
    assert not page.cookies
    assert "i 2 år" in page.text


def test_the_site_sets_no_cookie_that_the_privacy_page_leaves_out():
    match = begun().match
    browser = browser_of(match.host.player_id)
    browser.post(reverse("game:level", args=[match.pk]), {"level": "easy"}, follow=True)
    for address in ("/", "/dagens-kamp/", "/statistik/", "/statistik/arkiv/", "/mine-data/"):
        assert browser.get(address).status_code == 200
    assert set(browser.cookies) == COOKIES


def test_every_id_of_a_deleted_player_is_retired_until_its_cookie_has_expired():
    former, round = uuid4(), begun()
    owner = round.match.host.player_id
    players.merge(former, owner)
    players.forget(owner)
    for old in (former, owner):
        (browser := browser_of(old)).get("/")
        assert player_of(browser) not in (former, owner)
        assert old.hex not in str(ForgottenPlayer.objects.values_list())

    first_bid = {"bid": 3, "version": 0}
    move = reverse("game:move", args=[round.match.pk])
    assert (
        browser_of(owner).post(move, first_bid, headers={"HX-Request": "true"}).status_code == 404
    )
    with pytest.raises(Stale):  # a request that had read its table before the deletion
        begun(owner)
    assert not any(row_counts().values())

    for age, kept in ((399, 2), (402, 0)):
        ForgottenPlayer.objects.update(day=days.today() - timedelta(age))
        call_command("clean_up")
        assert ForgottenPlayer.objects.count() == kept
