import re
from collections import Counter
from dataclasses import replace
from statistics import median_low
from uuid import uuid4

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.days import par
from game.models import DailySeed, Match
from game.services import background, tips
from spades_site.celery import app
from stats import comparison, counts
from tests.stats.results import (
    TODAY,
    add_result,
    ago,
    bid,
    deal_day,
    first_legal,
    new_match,
    play_day,
    text_of,
)
from tests.support.matches import own, play_match


def result_page(client, day=TODAY):
    return client.get(f"/dagens-kamp/{day}/resultat/")


def test_par_is_what_mellem_scores_in_the_players_seat(me, client):
    match = play_day(me).match
    played = [round.standing_after.scores for round in match.rounds.order_by("number")]
    assert par.par_of(TODAY) == played
    assert "Præcis som computeren" in text_of(result_page(client))


def test_a_worse_result_is_told_its_distance_to_par(me, client):
    match = play_day(me, choose=first_legal).match
    us, them = par.par_of(TODAY)[-1]
    distance = us - them - (match.host.score_us - match.host.score_them)
    assert f"{distance} point dårligere end computeren" in text_of(result_page(client))


def test_par_is_played_once(me, monkeypatch):
    deal_day(me)
    first = par.par_of(TODAY)
    monkeypatch.delattr(par, "choose")
    assert par.par_of(TODAY) == first


def test_par_and_the_others_stay_hidden_until_the_players_own_match_is_over(me, client):
    play_day(uuid4())
    par.par_of(TODAY)
    assert "Du har kampen til gode" in result_page(client).text
    bid(deal_day(me))
    response = result_page(client)
    assert "Kampen er ikke slut endnu" in response.text
    assert "result" not in response.context


def test_looking_at_an_unplayed_day_makes_no_row(me, client):
    assert result_page(client, ago(9)).status_code == 200
    assert not DailySeed.objects.exists()


def test_the_days_first_visitor_is_told_so(me, client):
    play_day(me)
    text = text_of(result_page(client))
    assert "Uden hjælp Du er den første" in text
    assert "Med hjælp Ingen resultater endnu" in text
    assert "1 dag i træk" in text


def test_only_first_attempts_on_the_day_are_compared_with_and_without_help_apart(me, client):
    add_result(me, 100, TODAY)
    for margin in (150, 100, -20):
        add_result(None, margin, TODAY)
    add_result(None, 250, TODAY, helped=True)
    for other in (
        {"kind": "replay"},
        {"late": True},
        {"status": "given_up"},
        {"status": "playing"},
    ):
        add_result(None, 290, TODAY, **other)
    add_result(None, 290, ago(1))

    text = text_of(result_page(client))
    assert "Uden hjælp Delt nr. 2 af 4 3 af 4 vandt. Det bedste resultat er +150." in text
    assert "Med hjælp Der er kun ét resultat: +250." in text
    assert "kun få resultater" in text
    assert "af de andre." not in text


def test_a_larger_field_gives_a_percentage_and_a_chart(me, client):
    add_result(me, 120, TODAY)
    for margin in (-410, -200, -90, -5, 10, 40, 99, 119, 200, 280):
        add_result(None, margin, TODAY)
    text = text_of(result_page(client))
    assert "Nr. 3 af 11 Du klarede dig bedre end 80 % af de andre" in text
    assert "Vandt med 100–199 (dig) 2 Vandt med 1–99 3 Tabte med 1–99 2" in text
    assert "kun få resultater" not in text


def test_a_busy_day_is_counted_now_and_then_but_always_with_ones_own_result(
    me, clock, monkeypatch, jobs
):
    def standing(match):
        field = comparison.fields_around(match.host)[0]
        return field.place, field.size

    monkeypatch.setattr(counts, "MANY", 2)
    early = add_result(None, 50, TODAY)
    assert standing(early) == (1, 1)
    add_result(None, 90, TODAY)
    assert standing(early) == (2, 2)

    clock("2026-12-24 12:00:30")
    own = add_result(me, 90, TODAY)
    assert (standing(early), standing(own)) == ((2, 2), (1, 3))
    assert not jobs

    clock("2026-12-24 12:01:30")
    assert (standing(early), standing(own)) == ((2, 2), (1, 3))
    assert len(jobs) == 1
    jobs.run()
    assert (standing(early), standing(own)) == ((3, 3), (1, 3))

    Match.objects.exclude(pk=early.pk).delete()
    counts.recount_day(TODAY.isoformat())
    assert standing(early) == (1, 1)


def test_a_worker_knows_the_recount():
    app.loader.import_default_modules()
    assert background.task_name(counts.recount_day) in app.tasks


@given(st.lists(st.integers(-900, 900).filter(bool), min_size=1))
def test_a_field_agrees_with_the_sorted_results(margins):
    own = margins[0]
    field = comparison.Field(False, Counter(margins), own)
    assert field.place == sorted(margins, reverse=True).index(own) + 1
    assert field.beaten.part == sum(margin < own for margin in margins)
    assert field.median == median_low(margins)
    assert sum(column.players for column in field.columns) == len(margins)


def test_a_tip_marks_the_result_as_helped(me, client):
    round = deal_day(me)
    tips.ask(own(round), round.match.version)
    play_match(round)
    response = result_page(client)
    assert "Med hjælp Du er den første" in text_of(response)
    assert "Med hjælp" in response.context["share_text"]


def test_a_replay_leaves_the_result_as_it_was(me, client):
    last = play_day(me, choose=first_legal)
    before = result_page(client).context["result"]
    play_match(new_match(last))
    after = result_page(client).context["result"]
    assert (replace(after, replay=None), after.score) == (before, before.score)


def test_a_late_play_is_marked_and_gets_neither_a_place_nor_a_streak(me, client):
    add_result(None, 10, ago(1))
    play_day(me, ago(1))
    response = result_page(client, ago(1))
    result = response.context["result"]
    assert "Spillet senere" in response.text
    assert [(field.place, field.size) for field in result.fields] == [(None, 1), (None, 0)]
    assert result.streak == (0, 0)


def test_a_match_that_is_given_up_gets_no_place(me, client):
    new_match(bid(deal_day(me)))
    response = result_page(client)
    assert "En opgivet kamp får ingen placering" in response.text
    assert "Opgivet\nUden hjælp\nhttp" in response.context["share_text"]


def test_the_text_to_share_gives_nothing_away(me, client):
    add_result(me, day=ago(1))
    last = play_day(me)
    DailySeed.objects.update(par=[[-500, 300]])
    heading, outcome, marks, notes, address = result_page(client).context["share_text"].split("\n")
    assert heading == "♠ Spades 24. december 2026"
    assert re.findall(r"\d+", outcome) == [str(abs(n)) for n in last.standing_after.scores]
    assert notes == "Slog computeren · uden hjælp · 2 dage i træk"
    assert len(marks) == last.number
    assert set(marks) <= {"✅", "❌"}
    assert address == "http://testserver/dagens-kamp/2026-12-24/"


@pytest.mark.parametrize("others", [0, 30])
def test_the_number_of_queries_is_fixed(me, client, django_assert_max_num_queries, others):
    play_day(me)
    result_page(client)
    for margin in range(1, others + 1):
        add_result(None, margin, TODAY)
    with django_assert_max_num_queries(14):
        result_page(client)
