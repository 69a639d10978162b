"""What the site says while the database is down. tests/stack takes a real one down."""

import logging

import pytest
from django.db import OperationalError, connection
from django.urls import reverse

from spades_site.logs import Anonymous, RouteOnly
from tests.support import matches

pytestmark = pytest.mark.django_db


@pytest.fixture
def database_down():
    def refuse(*_):
        raise OperationalError("connection refused")

    with connection.execute_wrapper(refuse):
        yield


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
    }


def test_the_health_check_names_the_database(client, database_down):
    answer = client.get("/healthz")
    assert (answer.status_code, answer.json()["database"]) == (503, "down")


def test_a_crash_is_logged_by_its_route_and_without_people(client, caplog):
    match = matches.opening().match

    def crash(*_):
        raise RuntimeError(f"{match.player_id} from 203.0.113.9 and 2001:db8::1 at 12:30:45")

    caplog.handler.addFilter(RouteOnly())
    caplog.handler.setFormatter(Anonymous("%(message)s"))
    client.raise_request_exception = False
    with connection.execute_wrapper(crash), caplog.at_level(logging.ERROR):
        client.get(f"{match.get_absolute_url()}?kode=HEMMELIG")
    caplog.handler.filters.clear()
    assert caplog.text.startswith("GET '/kamp/<uuid:match_id>/' answered 500\nTraceback")
    assert caplog.text.endswith("RuntimeError: <id> from <address> and <address> at 12:30:45\n")
    assert "HEMMELIG" not in caplog.text
