"""Requests at the same instant, through all of Django. CI runs them on Postgres too.

`RACES=200 python -m tests.on_postgres tests/test_races.py` runs each that many times.
"""

import os
import random
import re
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from functools import partial
from threading import Barrier
from uuid import uuid4

import pytest
from axes.models import AccessAttempt
from django.core.management import call_command
from django.db import connection
from django.db.models import Sum
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from game import days
from game.learn import schedule
from game.models import DailySeed, Match, Player
from game.rules.moves import format_moves
from game.rules.scoring import Standing
from game.services import dealing, matches, play, store
from spades_site.content.models import Question
from tests.learn.test_mistakes import bid_verdict
from tests.privacy.helpers import begun, browser_of, new_code, player_of, submit
from tests.review import rounds
from tests.support.editing import PASSWORD, admin_url, form_data, make_editor
from tests.support.matches import medium, own

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("jobs")]
TIMES = range(int(os.environ.get("RACES", "3")))
delays = random.Random(12)


def race(*requests):
    """Each query is held back a little, so that the order differs from one run to the next."""
    start = Barrier(len(requests))

    def dawdle(execute, *query):
        time.sleep(delays.choice([0, 0, 0, 0.001, 0.004]))
        return execute(*query)

    def run(request):
        try:
            connection.ensure_connection()
            start.wait()
            time.sleep(delays.choice([0, 0.04]) * delays.random())
            with connection.execute_wrapper(dawdle):
                return request()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(requests)) as pool:
        answers = list(pool.map(run, requests))
    assert all(getattr(answer, "status_code", 0) < 500 for answer in answers)
    return answers


@pytest.fixture
def at_summary():
    """Makes a new player whose first round is over and closed."""
    moves = format_moves(rounds.finished().state.board.moves)

    def make():
        match = Match.for_player(uuid4(), seed="review", level="medium", target=300, version=1)
        match.begun_at, match.host.played = timezone.now(), True
        round = dealing.deal_round(match, 1, Standing())
        round.moves, round.closed = moves, True
        store.insert(round)
        return round

    return make


def posting(round, address, **form):
    form = {"version": round.match.version, "confirmed": "1", **form}
    return partial(browser_of(round.match.host.player_id).post, address, form)


def at_table(round, name, **form):
    return posting(round, reverse(f"game:{name}", args=[round.match_id]), **form)


def practice(round):
    return matches.start_practice(own(round)).round


def first_daily_bid(round):
    browser = browser_of(round.match.host.player_id)
    address = re.search(r'data-address="(.*?)"', browser.get("/dagens-kamp/").text)[1]
    return partial(browser.post, f"{address}traek/", {"bid": 3, "version": 0})


def a_card(round):
    following = play.next_round(own(round), round.match.version).round
    play.make_move(own(following), 3, following.match.version)
    return at_table(following, "move", card=medium(following).code)


def a_code_elsewhere(round):
    code = new_code(browser_of(round.match.host.player_id, f"10.0.{delays.randrange(256)}.1"))
    return partial(submit, browser_of(uuid4()), code)


def an_answer(round, right=True):
    puzzle = schedule.puzzle_of(days.today()).content
    card = puzzle.answer if right else puzzle.rivals[0].card
    return posting(round, f"/dagens-opgave/{days.today()}/traek/", card=card.code)


def a_lessons_card(round):
    return posting(round, "/laer/stik/traek/", card="D5", version=0)


def a_retry(round, bid=4):
    verdict = bid_verdict(round, b4=30, b2=5)
    if not round.analyses.exists():
        rounds.analysed(round, verdict)
    return posting(round, f"/dine-fejl/{round.pk}-{verdict.place}/traek/", bid=bid)


def playing_on(round):
    an_answer(round)()
    return posting(round, f"/dagens-opgave/{days.today()}/spil/")


OTHER_TAB = {
    "an answer": an_answer,
    "a lesson's card": a_lessons_card,
    "a retry": a_retry,
    "playing on": playing_on,
    "a card": a_card,
    "next round": lambda round: at_table(round, "next"),
    "new match": lambda round: at_table(round, "new"),
    "a bid in practice": lambda round: at_table(practice(round), "move", bid=3),
    "a tip in practice": lambda round: at_table(practice(round), "tip"),
    "first daily bid": first_daily_bid,
    "try again": lambda round: posting(round, rounds.url("retry", round)),
    "a review": lambda round: partial(
        browser_of(round.match.host.player_id).get, rounds.url("round", round)
    ),
    "a new code": lambda round: posting(round, reverse("privacy:code")),
    "a code used elsewhere": a_code_elsewhere,
    "deletion too": lambda round: posting(round, reverse("privacy:delete"), bekraeft="ja"),
}


@pytest.fixture(autouse=True)
def _no_throttle(monkeypatch):
    monkeypatch.setattr("spades_site.privacy.transfers.MOST_NEW_CODES", 10**6)
    monkeypatch.setattr("spades_site.privacy.transfers.MOST_WRONG_GUESSES", 10**6)


@pytest.mark.parametrize("action", OTHER_TAB)
def test_deletion_beside(at_summary, action):
    bystander = begun().match
    for _ in TIMES:
        round = at_summary()
        other = OTHER_TAB[action](round)
        deleted, _ = race(posting(round, reverse("privacy:delete"), bekraeft="ja"), other)
        assert deleted.url == reverse("privacy:deleted")
        assert not Player.objects.filter(pk=round.match.host.player_id).exists()
    assert Match.objects.filter(begun_at__isnull=False).count() == 2  # with the fixture's own
    assert Match.objects.filter(pk=bystander.pk).exists()


def test_the_clean_up_beside_a_player_who_comes_back(at_summary):
    long_ago = timezone.now() - timedelta(days=800)
    for _ in TIMES:
        round = at_summary()
        Player.objects.filter(pk=round.match.host.player_id).update(created_at=long_ago)
        Match.objects.filter(pk=round.match_id).update(moved_at=long_ago)
        round.match.taken_seats.update(taken_at=long_ago)
        _, moved = race(partial(call_command, "clean_up"), at_table(round, "next"))
        assert Match.objects.filter(pk=round.match_id).exists() == (moved.status_code == 302)


def test_a_double_try_again_leads_both_taps_to_one_practice(at_summary):
    for _ in TIMES:
        round = at_summary()
        earlier = practice(round)
        play.make_move(own(earlier), 3, earlier.match.version)
        answers = race(*(posting(round, rounds.url("retry", round)) for _ in range(2)))
        assert {answer.url for answer in answers} == {round.practices.get().get_absolute_url()}


def test_a_double_tap_on_a_days_practice_starts_one_replay():
    for _ in TIMES:
        round = begun(day=days.today())
        at_table(round, "new")()
        Match.objects.filter(kind="replay").delete()
        answers = race(at_table(round, "replay"), at_table(round, "replay"))
        assert {each.url for each in answers} == {
            Match.objects.get(kind="replay").get_absolute_url()
        }


def test_a_merge_beside_a_new_match_loses_none(at_summary):
    for _ in TIMES:
        giver, taker = at_summary(), at_summary()
        code, browser = (
            new_code(browser_of(giver.match.host.player_id)),
            browser_of(taker.match.host.player_id),
        )
        _, new = race(partial(submit, browser, code), at_table(taker, "new"))
        assert browser_of(taker.match.host.player_id).get(new.url).status_code == 200
        assert player_of(browser) == giver.match.host.player_id
        assert Match.objects.filter(players=giver.match.host.player_id).count() >= 2
        assert not Match.objects.filter(players=taker.match.host.player_id).exists()


def test_of_two_answers_at_once_one_counts(at_summary):
    for _ in TIMES:
        round = at_summary()
        race(an_answer(round), an_answer(round, right=False))
        race(a_retry(round), a_retry(round, bid=2))
        race(a_lessons_card(round), a_lessons_card(round))
        race(playing_on(round), playing_on(round))
        player = round.match.host.player
        assert player.answers.count() == round.analyses.get().retries.count() == 1
        assert player.lessons.get().line == "D5"
        assert player.matches.filter(kind="practice").count() == 1


@pytest.mark.parametrize("write", [an_answer, a_lessons_card])
def test_a_merge_leaves_nothing_of_laer_under_the_old_id(at_summary, write):
    for _ in TIMES:
        giver, taker = at_summary(), at_summary()
        write(giver)()
        code = new_code(browser_of(giver.match.host.player_id))
        race(partial(submit, browser_of(taker.match.host.player_id), code), write(taker))
        left, stays = taker.match.host.player, giver.match.host.player
        assert left.answers.count() + left.lessons.count() == 0
        assert stays.answers.count() + stays.lessons.count() == 1


def test_a_double_tap_makes_one_code(at_summary):
    for _ in TIMES:
        owner = at_summary().match.host.player_id
        ask = [
            partial(browser_of(owner).post, reverse("privacy:code"), {"set": ""}, follow=True)
        ] * 2
        assert len({re.search(r'id="kode"[^>]*>([^<]+)', each.text)[1] for each in race(*ask)}) == 1


def test_parallel_guesses_stop_at_the_limit():
    make_editor("rikke")

    def guess(word):
        return partial(Client().post, "/admin/login/", {"username": "rikke", "password": word})

    for _ in TIMES:
        AccessAttempt.objects.all().delete()
        statuses = sorted(answer.status_code for answer in race(*map(guess, "abcdefgh")))
        assert statuses == [200] * 4 + [429] * 4
        assert AccessAttempt.objects.aggregate(n=Sum("failures_since_start"))["n"] == 5
        assert guess(PASSWORD)().status_code == 429


def logged_in(editor):
    client = Client()
    client.force_login(editor, "django.contrib.auth.backends.ModelBackend")
    return client


def test_a_double_save_adds_one_text():
    editor = make_editor()
    tabs = [logged_in(editor), logged_in(editor)]
    for turn in TIMES:
        form = {"question": f"Nr. {turn}?", "answer": "Ja.", "position": 1}
        form |= {"_save": "Gem", "csrfmiddlewaretoken": f"{turn:064}"}
        answers = race(*(partial(tab.post, admin_url(Question, "add"), form) for tab in tabs))
        assert [answer.status_code for answer in answers] == [302, 302]
        Question.objects.get(question=form["question"]).delete()


@pytest.mark.parametrize("field", ["answer", "seed"])
def test_of_two_editors_who_save_at_once_one_is_told(field):
    editors = [logged_in(make_editor(name)) for name in ("rikke", "bo")]
    if field == "seed":
        edited, rest = DailySeed.objects.create(day=days.today()), {}
        address = f"/admin/game/dailyseed/{edited.pk}/change/"
    else:
        edited = Question.objects.first()
        address, rest = admin_url(Question, "change", edited.pk), form_data(edited)
    for turn in TIMES:
        seen = editors[0].get(address).context["adminform"].form["seen"].value()
        forms = [rest | {"seen": seen, field: f"{name} nr. {turn}"} for name in ("rikke", "bo")]
        saves = (partial(e.post, address, form) for e, form in zip(editors, forms, strict=True))
        statuses = [answer.status_code for answer in race(*saves)]
        assert sorted(statuses) == [200, 302]
        edited.refresh_from_db()
        assert getattr(edited, field) == forms[statuses.index(302)][field]
