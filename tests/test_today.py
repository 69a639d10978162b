"""The menu, and I dag."""

import re
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from game.learn import course, schedule
from game.learn.models import Answer, LessonProgress
from stats.strength.figures import RoundLoss
from tests.friends import people
from tests.learn.conftest import all_rows
from tests.review.rounds import analysed, finished, mistake
from tests.stats.results import TODAY, add_measures, add_result, ago, bid, deal_day

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]
MENU = ["I dag", "Dagens kamp", "Lær", "Venner", "Statistik", "Regler"]


def menu_of(html):
    return re.search(r'(?s)aria-label="Hovedmenu".*?</nav>', html)[0]


def tasks(person):
    """The address of each, by its words."""
    person.get("/i-dag/")
    listed = re.search(r'(?s)class="tasks".*?</ul>', person.html)[0]
    rows = re.findall(r'(?s)href="(/[^"]*)".*?<b>(.*?)</b>.*?<small>(.*?)</small>', listed)
    return {f"{title}: {text}": address for address, title, text in rows}


@pytest.mark.parametrize("address", ["/", "/i-dag/", "/regler/", "/laer/stik/", "/findes-ikke/"])
def test_every_page_has_the_same_menu(client, address):
    links = re.findall(r"<a [^>]*>\s*([^<]+)", menu_of(client.get(address).text))
    assert list(dict.fromkeys(links)) == MENU


def test_a_reader_is_shown_the_day_and_adds_no_row():
    before = all_rows()
    assert tasks(people.Person("Ny")) == {
        "Dagens kamp: Ikke spillet endnu": "/dagens-kamp/",
        "Dagens opgave: Ikke besvaret endnu": "/dagens-opgave/",
        f"Lektion 1 af 12: {course.lessons()[0].title}": "/laer/stik/",
    }
    assert all_rows() == before


def test_a_table_that_waits_marks_the_menu_elsewhere_and_leads_i_dag():
    table = anna, bo = people.started("Anna", "Bo")
    people.until_turn_of(anna, table)
    address, others_address = anna.address, bo.address
    assert "din tur ved 1" in menu_of(anna.client.get("/regler/").text)
    assert "din tur" not in menu_of(anna.client.get(address).text)
    assert "din tur" not in menu_of(bo.client.get("/regler/").text)
    assert next(iter(tasks(anna).items())) == ("Bordet med Bo: Din tur", address)
    assert tasks(bo)["1 bord med venner: Annas tur"] == others_address


def test_across_midnight_each_match_has_its_own_day(clock):
    person = people.Person("Anna")
    add_result(person.id, day=ago(1))
    clock("2026-12-24 23:55")
    bid(deal_day(person.id))
    assert tasks(person)["Dagens kamp: I gang"] == "/dagens-kamp/2026-12-24/"
    clock("2026-12-25 00:05")
    assert list(tasks(person).items())[:2] == [
        (
            "Dagens kamp fra 24. december: Spil den færdig, så har du 2 dage i træk",
            "/dagens-kamp/2026-12-24/",
        ),
        ("Dagens kamp: Ikke spillet endnu", "/dagens-kamp/2026-12-25/"),
    ]


def test_a_day_that_is_done_says_so_with_its_streaks():
    person = people.Person("Anna")
    add_result(person.id, 40, ago(1))
    add_result(person.id, -25, TODAY)
    Answer.objects.create(
        player_id=person.id, puzzle=schedule.puzzle_of(TODAY), day=TODAY, right=True
    )
    for each in course.second_part():
        LessonProgress.objects.create(
            player_id=person.id, lesson=each.slug, finished_at=timezone.now()
        )
    assert list(tasks(person)) == ["Dagens kamp: Tabt med 25 point", "Dagens opgave: Løst"]
    assert "Det var alt lige nu" in person.text
    assert (
        "kamp 2 dage Rekord: 2 Dagens opgave 1 dag Rekord: 1 Sejre 0 kampe Rekord: 1" in person.text
    )


@pytest.mark.parametrize("address", ["/i-dag/", "/statistik/"])
def test_ten_times_the_history_takes_no_more_queries(address):
    counts = []
    for times in (1, 10):
        player_id = uuid4()
        for number in range(times):
            add_result(player_id, day=ago(number))
            add_measures(player_id, [RoundLoss(2, 16, 25, {"bags": 8})] * 12)
            round = finished(player_id=player_id)
            analysed(round, mistake(round, 40))
            if number < 4:
                host = people.Person("Anna", player_id)
                link = host.open_table()
                people.Person("Bo").sit(link)
                host.submit(f"{link}start/")
        with CaptureQueriesContext(connection) as queries:
            people.Person("Anna", player_id).get(address)
        counts.append(len(queries))
    assert counts[0] == counts[1]
