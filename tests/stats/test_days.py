"""Which day a match belongs to, and that a day has one deal."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime
from threading import Barrier
from uuid import uuid4

import pytest
from django.db import connection
from django.utils import timezone

from game import days
from game.days import attempts
from game.models import DailySeed, Match, Player
from stats import queries, streaks
from tests.stats.results import TODAY, ago, bid, deal_day, first_legal, play_day
from tests.support.matches import play_match

CLOCK_CHANGES = [date(2026, 3, 29), date(2026, 10, 25)]


@pytest.mark.parametrize("day", [TODAY, date(2026, 3, 28), date(2026, 10, 24), *CLOCK_CHANGES])
def test_a_match_begun_at_23_59_and_ended_at_00_01_counts_for_its_first_day(me, clock, day):
    next_day = date.fromordinal(day.toordinal() + 1)
    clock(f"{day} 23:59")
    round = bid(deal_day(me, days.today()))
    clock(f"{next_day} 00:01")
    assert days.today() == next_day
    match = play_match(round).match

    assert (match.day, match.late) == (day, False)
    assert queries.margins_of_day(day)[False] == {match.host.score_us - match.host.score_them: 1}
    assert queries.margins_of_day(next_day)[False] == {}
    assert streaks.daily_streak(queries.attempts(me)).current == 1


@pytest.mark.parametrize(
    ("utc", "day"),
    [
        ("2026-03-28 22:59", "2026-03-28"),
        ("2026-03-28 23:00", "2026-03-29"),
        ("2026-03-29 21:59", "2026-03-29"),  # a day of 23 hours
        ("2026-03-29 22:00", "2026-03-30"),
        ("2026-10-24 21:59", "2026-10-24"),
        ("2026-10-24 22:00", "2026-10-25"),
        ("2026-10-25 22:59", "2026-10-25"),  # a day of 25 hours
        ("2026-10-25 23:00", "2026-10-26"),
    ],
)
def test_the_day_turns_at_midnight_in_copenhagen(clock, utc, day):
    clock(datetime.fromisoformat(utc).replace(tzinfo=UTC))
    assert days.today().isoformat() == day


def test_visitors_in_other_time_zones_get_the_same_cards_however_they_play(db, clock):
    clock("2026-12-24 00:30")
    deal_day(uuid4())
    with timezone.override("America/Los_Angeles"):
        careful = play_match(attempts.of_today(uuid4()).round).match
    with timezone.override("Pacific/Kiritimati"):
        careless = play_match(attempts.of_today(uuid4()).round, first_legal).match

    pairs = list(zip(*(m.rounds.order_by("number") for m in (careful, careless)), strict=False))
    assert careful.day == careless.day == TODAY
    assert len(pairs) > 1
    for one, other in pairs:
        assert (one.deal, one.dealer) == (other.deal, other.dealer)
        assert one.moves != other.moves


def test_two_first_visitors_at_once_get_one_deal(transactional_db, clock):
    start = Barrier(6)

    def visit(_):
        start.wait()
        try:
            return attempts.first_attempt(uuid4(), TODAY).deal
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as pool:
        assert len(set(pool.map(visit, range(6)))) == 1
    assert DailySeed.objects.count() == 1


@pytest.mark.parametrize("ending", ["", "resultat/"])
@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("2026-12-25", "ikke kommet endnu"),
        ("9999-12-31", "ikke kommet endnu"),
        ("2026-02-30", "dato"),
        ("0001-01-01", "Den første"),
        ("9" * 500, "dato"),
        ("<script>", "dato"),
    ],
    ids=lambda text: text[:17],
)
def test_a_bad_day_in_an_address_gets_a_clear_page_and_makes_no_row(me, client, ending, text, why):
    response = client.get(f"/dagens-kamp/{text}/{ending}")
    assert response.status_code == 404
    assert why in response.text
    assert "/statistik/arkiv/" in response.text
    assert not any(model.objects.exists() for model in (DailySeed, Match, Player))


@pytest.mark.parametrize("text", ["24.12.2026", "24/12/2026", "24/12-2026", " 2026-12-24 "])
def test_a_danish_date_in_the_results_address_leads_to_the_iso_one(me, client, text):
    assert client.get(f"/dagens-kamp/{text}/resultat/").url == "/dagens-kamp/2026-12-24/resultat/"


def test_the_seed_of_today_or_later_reaches_no_player(me, client):
    tomorrow = DailySeed.objects.create(day=ago(-1))
    match = play_day(me).match
    for address in [
        *("/statistik/", "/statistik/kampe/", "/statistik/kampe.csv", "/statistik/arkiv/"),
        *("/dagens-kamp/", f"/dagens-kamp/{TODAY}/resultat/", f"/dagens-kamp/{tomorrow.day}/"),
        *(f"/kamp/{match.id}/kamp.json", f"/admin/game/dailyseed/{tomorrow.pk}/change/"),
    ]:
        page = client.get(address, follow=True).text
        assert match.seed not in page, address
        assert tomorrow.seed not in page, address
