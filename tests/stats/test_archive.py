import re
from datetime import date, timedelta

import pytest

from game import days
from tests.stats.results import TODAY, add_result, ago, text_of

ARCHIVE = "/statistik/arkiv/"


def linked_days(response):
    return {date.fromisoformat(day) for day in re.findall(r"/dagens-kamp/([\d-]+)/", response.text)}


@pytest.mark.parametrize("today", ["2026-12-24", "2027-01-01", "2027-03-01"])
def test_the_first_page_offers_the_last_30_days_and_no_later_one(me, client, clock, today):
    clock(f"{today} 00:01")
    offered = linked_days(client.get(ARCHIVE))
    assert offered >= {days.today() - timedelta(back) for back in range(31)}
    assert max(offered).isoformat() == today


def test_the_pages_reach_back_to_the_first_day(me, client):
    offered = set().union(*(linked_days(client.get(ARCHIVE, {"side": n})) for n in range(1, 6)))
    assert min(offered) == days.FIRST_DAY
    assert len(offered) == (TODAY - days.FIRST_DAY).days + 1


def test_each_day_shows_the_first_attempts_result(me, client):
    add_result(me, 120, ago(1))
    add_result(me, -30, ago(2), late=True, helped=True)
    add_result(me, 200, ago(2), kind="replay")
    add_result(me, 50, ago(3), status="given_up")
    add_result(me, 50, ago(4), status="playing")
    add_result(None, 50, ago(5))
    response = client.get(ARCHIVE)
    for shown in [
        "+120 23. december 2026: vundet med 120 point",
        "−30 22. december 2026: tabt med 30 point, spillet senere, med hjælp",
        "21. december 2026: opgivet",
        "20. december 2026: i gang",
        "19. december 2026: ikke spillet",
    ]:
        assert shown in text_of(response)
    assert 'href="/dagens-kamp/2026-12-23/resultat/"' in response.text
    assert 'href="/dagens-kamp/2026-12-20/"' in response.text


def test_a_typed_date_leads_to_its_match(me, client):
    assert client.get(ARCHIVE, {"dato": " 4/3-2026 "}).url == "/dagens-kamp/2026-03-04/"


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("", "Skriv en dato"),
        ("31.11.2026", "ikke en gyldig dato"),
        ('"><script>', "ikke en gyldig dato"),
        ("25.12.2026", "ikke kommet endnu"),
        ("1.1.1900", "Den første dagens kamp er fra den 1. januar 2026"),
    ],
)
def test_a_bad_date_is_explained_and_kept(me, client, typed, why):
    response = client.get(ARCHIVE, {"dato": typed})
    assert why in response.text
    assert response.context["form"]["dato"].value() == typed
    assert "<script>" not in response.text
