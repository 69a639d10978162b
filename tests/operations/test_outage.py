"""What the site says while the database is down. tests/stack takes a real one down."""

import logging
from contextlib import contextmanager
from datetime import timedelta

import psycopg
import pytest
from django.db import InternalError, OperationalError, connection, transaction
from django.urls import reverse
from django.utils import timezone

from game.ai.players import choose
from game.ai.view import Level
from game.services import background, play, turns
from spades_site import settings as shipped
from spades_site.logs import Anonymous, RouteOnly
from spades_site.operations import database_faults, outage
from spades_site.operations.selections import SelectionsMiddleware
from tests.privacy.helpers import browser_of
from tests.review import rounds
from tests.support import matches

pytestmark = pytest.mark.django_db


@pytest.fixture
def database_down():
    def refuse(*_):
        raise OperationalError("connection refused")

    with connection.execute_wrapper(refuse):
        yield


@contextmanager
def read_only():
    with transaction.atomic(), connection.cursor() as cursor:
        sqlite = connection.vendor == "sqlite"
        cursor.execute("PRAGMA query_only=ON" if sqlite else "SET LOCAL transaction_read_only=on")
        yield
        if sqlite:
            cursor.execute("PRAGMA query_only=OFF")
        transaction.set_rollback(True)


def test_a_page_opens_though_the_visit_cannot_be_noted(time_machine):
    browser = browser_of(matches.with_cards_left(12).match.host.player_id)
    time_machine.move_to(timezone.now() + timedelta(days=1))
    with read_only():
        assert browser.get("/statistik/").status_code == 200


@pytest.mark.parametrize("path", ["/", "/dagens-kamp/", "/statistik/", "/regler/?fra=her"])
def test_a_page_is_danish_and_tries_again(client, database_down, path):
    answer = client.get(path)
    assert answer.status_code == 503
    assert "Siden holder en kort pause" in answer.text
    assert answer["Refresh"] == f"3; url={path}"
    assert "no-store" in answer["Cache-Control"]


@pytest.mark.parametrize(
    ("referer", "target"),
    [("http://testserver/dagens-kamp/",) * 2, ("https://elsewhere.example/", "/"), ("", "/")],
)
def test_a_form_goes_back_to_its_own_page(client, database_down, referer, target):
    address = reverse("game:move", args=[matches.opening().match.pk])
    answer = client.post(address, headers={"Referer": referer})
    assert answer["Refresh"] == f"3; url={target}"


def test_a_swap_gets_one_sentence(client, database_down):
    answer = client.get(matches.opening().match.get_absolute_url(), headers={"HX-Request": "true"})
    assert (answer.status_code, answer["Content-Type"]) == (503, "text/plain; charset=utf-8")


def test_the_health_check_when_all_is_well(client):
    assert client.get("/healthz").json() == {
        "status": "ok",
        "database": "ok",
        "broker": "unused",
        "workers": "in-process",
        "reviewers": "in-process",
        "backup": "ok",
        "clean_up": "ok",
    }


def test_the_health_check_names_the_database(client, database_down):
    answer = client.get("/healthz")
    assert (answer.status_code, answer.json()["database"]) == (503, "down")


def test_a_crash_is_logged_by_its_route_and_without_people(client, caplog):
    match = matches.opening().match

    def crash(*_):
        raise RuntimeError(f"{match.host.player_id} from 203.0.113.9 and 2001:db8::1 at 12:30:45")

    caplog.handler.addFilter(RouteOnly())
    caplog.handler.setFormatter(Anonymous("%(message)s"))
    client.raise_request_exception = False
    with connection.execute_wrapper(crash), caplog.at_level(logging.ERROR):
        client.get(f"{match.get_absolute_url()}?kode=HEMMELIG")
    caplog.handler.filters.clear()
    assert caplog.text.startswith("GET '/kamp/<uuid:match_id>/' answered 500\nTraceback")
    assert caplog.text.endswith("RuntimeError: <id> from <address> and <address> at 12:30:45\n")
    assert "HEMMELIG" not in caplog.text


def test_a_returning_players_form_meets_no_error_in_a_hook(database_down, settings):
    settings.RATE_LIMITS = shipped.RATE_LIMITS
    match = matches.opening().match
    assert (
        browser_of(match.host.player_id).post(reverse("game:move", args=[match.pk])).status_code
        == 503
    )


@pytest.mark.parametrize(("error", "status"), [(OperationalError, 503), (RuntimeError, 500)])
def test_any_hooks_database_error_gives_the_outage_page(client, monkeypatch, error, status):
    def fail(*_):
        raise error

    monkeypatch.setattr(SelectionsMiddleware, "process_view", fail)
    client.raise_request_exception = False
    assert client.get("/").status_code == status


def test_a_read_only_database_is_told_to_the_player_and_to_the_health_check(client):
    match = matches.opening().match
    player, move = browser_of(match.host.player_id), reverse("game:move", args=[match.pk])
    with read_only():
        health = client.get("/healthz")
        refused = player.post(move, {"bid": 3, "version": 0}, headers={"HX-Request": "true"})
        assert player.get("/").status_code == 200
    assert (health.status_code, health.json()["database"]) == (503, "read-only")
    assert (refused.status_code, refused.text) == (503, outage.NOT_STORED)
    assert client.get("/healthz").status_code == 200


def test_a_players_write_without_room_fails_the_health_check_for_a_while(client, monkeypatch):
    def full(*_):
        raise OperationalError from psycopg.errors.DiskFull()

    monkeypatch.setattr(database_faults, "_full_until", bytearray(8))
    with connection.execute_wrapper(full):
        assert client.get("/dagens-kamp/").status_code == 503
    health = client.get("/healthz")
    assert (health.status_code, health.json()["database"]) == (503, "full")


def test_a_server_that_panics_gives_the_outage_page(client):
    def panic(*_):
        raise InternalError from psycopg.errors.InternalError_()

    with connection.execute_wrapper(panic):
        assert client.get("/dagens-kamp/").status_code == 503


def test_the_health_check_reports_a_svaer_that_the_stand_in_plays_for(client, jobs, monkeypatch):
    def play_six_cards():
        for _ in range(6):
            latest = matches.reread(round)
            play.make_move(matches.own(latest), matches.medium(latest), latest.match.version)
            jobs.run()

    monkeypatch.setattr(turns, "choose", lambda _, view, **__: choose(Level.MEDIUM, view))
    round = rounds.dealt(level="hard")
    jobs.run()
    with monkeypatch.context() as patch:
        patch.setattr(background, "submit", lambda *_, **__: False)
        play_six_cards()
    health = client.get("/healthz")
    assert (health.status_code, health.json()["status"]) == (200, "degraded")
    assert health.json()["workers"] == "slow"
    play_six_cards()
    assert client.get("/healthz").json()["status"] == "ok"
