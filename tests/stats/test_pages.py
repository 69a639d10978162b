"""Statistik, the list of matches and its CSV."""

import csv
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from hypothesis import given
from hypothesis import strategies as st

from game.common.charts import Series, line_chart
from game.models import DailySeed, Match, Player
from stats.overview import overview_of
from tests.stats.results import TODAY, add_result, ago, bid, deal_day, new_match, text_of

PAGES = ["/statistik/", "/statistik/kampe/", "/statistik/arkiv/", "/statistik/kampe.csv"]
SEVEN_ROUNDS = {
    **{"rounds_played": 7, "contracts_bid": 7, "contracts_made": 5, "bags_taken": 9},
    **{"nils_bid": 1, "nils_made": 1, "tricks_bid": 19, "tricks_taken": 21},
    **{"rounds_under_bid": 1, "rounds_over_bid": 3},
}


def test_a_new_visitor_gets_a_friendly_page_and_makes_no_row(me, client):
    add_result()
    assert all(client.get(address).status_code == 200 for address in PAGES)
    assert "Her kommer dine kampe til at stå" in client.get("/statistik/").text
    assert (Player.objects.count(), Match.objects.count(), DailySeed.objects.count()) == (1, 1, 0)


def test_statistik_shows_every_figure_in_danish(me, client):
    add_result(me, -40, level="hard", **SEVEN_ROUNDS)
    add_result(me, 80, level="hard", **SEVEN_ROUNDS)
    add_result(me, 10, TODAY, **SEVEN_ROUNDS)
    text = text_of(client.get("/statistik/"))
    for shown in [
        "Kampe 3 21 runder Vundet 67 % 2 sejre Sejre i træk 2 Rekord: 2 Dage i træk 1",
        "Let ikke spillet – Mellem 1 af 1 100 % Svær 1 af 2 50 %",
        "byder du i snit 3,2 og tager 3,5 stik",
        "Som budt 6 af 18 33 %",
        "71 % Klarede kontrakter 15 af 21",
        "100 % Klarede nulbud 3 af 3",
        "1,3 Poser pr. runde",
        "1–2 24.12.2026 50 % 71 % 3,2 3,5 1,3",
    ]:
        assert shown in text


def test_matches_without_a_finished_round_divide_by_nothing(me, client):
    for day in (ago(1), TODAY):
        new_match(bid(deal_day(me, day)))
    for address in PAGES:
        response = client.get(address)
        assert response.status_code == 200
        assert "None" not in response.text
        assert "Gennemgå kampen" not in response.text


@pytest.mark.parametrize("address", ["/statistik/", f"/dagens-kamp/{TODAY}/resultat/"])
def test_no_number_in_a_chart_has_a_decimal_comma(me, client, address):
    for margin in range(-65, 65, 10):
        add_result(me, margin, **SEVEN_ROUNDS)
        add_result(None, 3 * margin, TODAY)
    add_result(me, day=TODAY)
    charts = client.get(address).text.split("</main>")[0]
    numbers = re.findall(r' (?:c?[xy][12]?|width|height|stroke-dasharray)="([^"]*)"', charts)
    points = " ".join(re.findall(r' points="([^"]*)"', charts)).split()
    assert any("." in number for number in numbers)
    assert all(re.fullmatch(r"-?[\d.]+(%| 100)?", number) for number in numbers)
    assert points
    assert all(re.fullmatch(r"[\d.]+,[\d.]+", point) for point in points)


@given(st.lists(st.none() | st.integers(-9999, 9999) | st.floats(0, 13), max_size=30))
def test_a_line_stays_inside_its_plot(values):
    chart = line_chart("", [""] * len(values), [Series("", values)])
    places = [float(place) for point in chart.lines[0].points for place in point]
    assert all(0 <= place <= 100 for place in places)
    assert 2 <= len(chart.levels) <= 5


def test_the_trend_spans_the_whole_history(me):
    for number in range(75):
        add_result(me, 10 if number >= 40 else -10)
    points = overview_of(me).trend.points
    assert {n for point in points for n in range(point.first, point.last + 1)} == set(range(1, 76))
    assert [point.totals.won.percent for point in points] == [0] * 6 + [50] + [100] * 4


def test_past_matches_are_paged_and_link_to_their_review_and_record(me, client):
    own = [add_result(me, rounds_played=4) for _ in range(23)]
    add_result()
    first, second = (client.get("/statistik/kampe/", {"side": side}) for side in (1, 2))
    assert [seat.match for page in (first, second) for seat in page.context["page"]] == own[::-1]
    for name in ("review:match", "game:record"):
        assert f'href="{reverse(name, args=[own[0].id])}"' in second.text


@pytest.mark.parametrize("address", PAGES[1:3])
@pytest.mark.parametrize("side", ["0", "-1", "x", "1e999", "9" * 30, "²", ""])
def test_an_odd_page_number_gives_a_real_page(me, client, address, side):
    add_result(me)
    assert len(client.get(address, {"side": side}).context["page"]) > 0


@pytest.mark.parametrize("address", PAGES)
def test_more_matches_take_no_more_queries(me, client, address):
    counts = []
    for days in (range(2), range(2, 30)):
        for day in days:
            add_result(me, day=ago(day))
        client.get(address)
        with CaptureQueriesContext(connection) as queries:
            client.get(address)
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_the_csv_opens_in_danish_excel(me, client, clock):
    clock("2026-07-01 00:30:30")
    match = add_result(me, -357, level="hard", helped=True, **SEVEN_ROUNDS)
    add_result()
    response = client.get("/statistik/kampe.csv")
    assert response["Content-Disposition"] == 'attachment; filename="spades-kampe-2026-07-01.csv"'
    assert response.content.startswith(b"\xef\xbb\xbfAfsluttet;Slags;")
    assert response.content.count(b"\r\n") == 2

    [row] = csv.DictReader(response.content.decode("utf-8-sig").splitlines(), delimiter=";")
    expected = {
        **{"Afsluttet": "01-07-2026 00:30", "Niveau": "Svær", "Resultat": "tabt"},
        **{"Jeres point": "-57", "Med hjælp": "ja", "Poser pr. runde": "1,29"},
        "Kamp-id": str(match.id),
    }
    assert expected.items() <= row.items()
    formula_like = [cell for cell in (*row, *row.values()) if cell.startswith(tuple("=+-@\t\r"))]
    assert formula_like == ["-57"]
