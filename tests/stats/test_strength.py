"""Spillestyrke: which rounds are measured, when, and what is said of them."""

import json
import threading
from random import Random
from uuid import uuid4

import pytest
from django.db import transaction

from game.ai.losses import loss_of
from game.ai.players import choose
from game.ai.view import Level, View
from game.learn.training import training_for
from game.models import Match, Round
from game.review.coach.verdicts import Theme
from game.review.themes import ADVICE
from game.rules.cards import parse_card
from game.rules.moves import NIL
from game.services import background, matches, play, players, tips
from stats.models import Measure
from stats.strength import measuring, queries, services
from stats.strength.figures import RoundLoss, strength_of
from stats.strength.report import Report
from tests.friends import people
from tests.stats.results import add_measures, add_result, bid, new_match, play_day, text_of
from tests.support.matches import first_where, opening, own, play_match, play_round

ORDINARY = RoundLoss(2, 16, 25, {})


@pytest.fixture
def at_once(jobs, monkeypatch):
    """Jobs are submitted as if each write were committed, and a round loses ORDINARY."""
    monkeypatch.setattr(transaction, "on_commit", lambda submit: submit())
    monkeypatch.setattr(measuring, "measure", lambda turns: ORDINARY)
    return jobs


def go_on(round):
    return play.next_round(own(round), round.match.version).round


def measured():
    return sorted(Measure.objects.values_list("round__number", flat=True))


def test_a_doomed_nil_loses_much_and_svaers_own_bid_nothing(db, warm_search):
    round = first_where(lambda r: r.state.board.bidding and parse_card("SA") in r.state.hand(0))
    view = View.of(round.state, round.standing_before, 500, seed=1)
    assert loss_of(view, NIL).own == 50
    assert abs(loss_of(view, choose(Level.HARD, view)).own) < 3
    assert measuring.measure([(view, NIL)]) == RoundLoss(50, 0, 0, {"bold_nil": 50})


def test_a_stored_round_is_measured_from_the_players_own_choices(me, jobs, warm_search):
    round = play_round(
        opening(me), lambda r: 13 if r.state.board.bidding else r.state.legal_moves()[0]
    )
    play.close_round(round)
    assert [state.board.turn for state, _ in queries.choices(own(round))][:9] == [0] * 9
    services.measure_next_round(str(me))
    (loss,) = queries.losses(me, 50)
    assert (loss.bid, loss.habits["high_bid"]) == (50, 50)


def test_a_round_is_measured_unasked_once_it_is_final_and_only_once(me, at_once):
    round = play_round(opening(me))
    services.measure_next_round(str(me))
    assert (at_once, measured()) == ([], [])
    round = play_round(go_on(round))
    at_once.run()
    assert measured() == [1]
    play.close_round(round)
    at_once.run()
    assert measured() == [1, 2]
    last = play_match(round)
    at_once.run()
    assert measured() == list(range(1, last.number + 1))


def test_rounds_with_help_and_known_cards_are_left_out(me, at_once, warm_search):
    round = opening(me, target=500)
    tips.ask(own(round), round.match.version)
    at_once.run()
    round = go_on(play_round(Round.objects.get()))
    play.undo(own(bid(round)), round.match.version)
    round = play_round(go_on(play_round(round)))
    play.close_round(round)
    play.close_round(play_round(matches.start_practice(own(round)).round))
    at_once.run()
    assert measured() == [3]


def test_a_slow_match_is_measured_though_many_have_been_played_since_it_began(me, at_once):
    round = play_round(opening(me))
    for _ in range(queries.LATEST_MATCHES):
        add_result(me)
    round = go_on(round)
    at_once.run()
    assert measured() == [1]
    last = play_match(round)
    at_once.run()
    assert measured()[-1] == last.number


def test_help_that_left_no_trace_leaves_the_whole_match_out(me):
    play_match(opening(me))
    Match.objects.update(helped=True)
    assert queries.unmeasured(me) == []


def test_a_replay_and_a_round_that_was_given_up_do_not_count(me, at_once):
    last = play_day(me)
    play_match(new_match(last))
    new_match(bid(opening(me)))
    at_once.run()
    assert measured() == list(range(1, last.number + 1))


def test_a_shared_round_counts_for_those_who_played_all_of_it(db, clock, at_once):
    table = anna, bo = people.started("Anna", "Bo")
    people.until_turn_of(bo, table)
    people.a_minute_passes()
    anna.look()
    anna.post("overlad")
    bo.get(bo.address)
    people.play_round(table)
    anna.post("naeste")
    at_once.run()
    assert [len(queries.losses(each.id, 50)) for each in table] == [1, 0]


def test_what_a_full_line_dropped_is_made_up_for_by_a_look(me, client, at_once):
    last = play_match(opening(me))
    at_once.clear()
    address = f"/statistik/spillestyrke/{last.match_id}/"
    assert "regnes ud" in client.get(last.match.get_absolute_url()).text
    assert client.get(address).status_code == 204
    assert len(at_once) == 1
    at_once.run()
    said = f"Spillestyrke over {last.number} runder: 82 ±"
    assert said in text_of(client.get(address))
    assert said in text_of(client.get(last.match.get_absolute_url()))
    assert text_of(people.Person("Anden").client.get(address)) == ""


def test_a_player_who_is_deleted_meanwhile_leaves_nothing(me, jobs, monkeypatch):
    play_match(opening(me))
    monkeypatch.setattr(measuring, "measure", lambda turns: players.forget(me) and ORDINARY)
    services.measure_next_round(str(me))
    assert measured() == []


def test_the_figures_follow_a_merge_and_are_in_the_download(me, client):
    add_measures(other := uuid4(), [ORDINARY] * 3)
    players.merge(other, me)
    data = json.loads(b"".join(client.get("/mine-data/hent/").streaming_content))
    assert [(each["number"], each["cards"]) for each in data["strength"]] == [
        (1, 16),
        (2, 16),
        (3, 16),
    ]


def test_the_idle_line_is_bounded_and_holds_up_no_other(monkeypatch):
    monkeypatch.setattr(background, "MOST_WAITING", 3)
    go, reviewed = threading.Event(), threading.Event()
    taken = [background.submit(go.wait, 20, queue=background.Queue.IDLE) for _ in range(5)]
    background.submit(reviewed.set, queue=background.Queue.REVIEWS)
    assert reviewed.wait(20)
    go.set()
    assert taken == [True, True, True, False, False]


def test_quiet_hands_do_not_flatter():
    busy, quiet = (strength_of([RoundLoss(0, 0.6 * usual, usual, {})] * 50) for usual in (40, 12))
    assert abs(busy.figure - quiet.figure) <= 1


def test_the_figure_comes_with_the_tenth_round(me, client):
    add_measures(me, [ORDINARY] * 9)
    assert "når du har spillet 1 runde mere uden hjælp" in text_of(client.get("/statistik/"))
    add_measures(me, [ORDINARY])
    text = text_of(client.get("/statistik/"))
    assert "Spillestyrke 82 ±" in text
    assert "Bud −2 ±" in text
    assert "Kort −16 ±" in text
    assert "Over tid" not in text
    assert "vane" not in text


def noisy(rng, mean, rounds):
    return [RoundLoss(0, rng.expovariate(1 / mean), 25, {}) for _ in range(rounds)]


def test_a_change_is_named_only_when_chance_seldom_gives_it():
    rng = Random(1)
    assert sum(Report(noisy(rng, 20, 100), 0).change != 0 for _ in range(200)) <= 14
    assert Report(noisy(rng, 10, 50) + noisy(rng, 35, 50), 0).change == 1
    assert Report(noisy(rng, 35, 50) + noisy(rng, 10, 50), 0).change == -1


def test_the_chart_has_the_figure_as_it_stood_at_every_tenth_round():
    history = Report([RoundLoss(0, 0, 25, {})] * 50 + [RoundLoss(0, 30, 25, {})] * 15, 0).history
    figures = [(name, strength.figure) for name, strength in history]
    assert (figures[0], figures[-1], len(figures)) == (("For 50 runder siden", 70), ("Nu", 100), 6)


def test_the_habit_is_the_costliest_that_comes_back(me, client):
    rounds = (
        [{"bold_nil": 50, "other": 9}] * 2 + [{"bags": 8, "other": 50}] * 4 + [{"low_bid": 5}] * 6
    )
    add_measures(me, [ORDINARY._replace(habits=each) for each in rounds])
    page = client.get("/statistik/")
    assert "Din dyreste vane Poserne overset i 4 af de 12 runder." in text_of(page)
    assert 'href="/opgaver/poser/"' in page.text


@pytest.mark.parametrize("theme", Theme)
def test_every_habit_has_advice_and_a_page_that_trains_it(me, client, theme):
    assert ADVICE[theme].text
    assert 'id="table"' in client.get(training_for(theme).address, follow=True).text
