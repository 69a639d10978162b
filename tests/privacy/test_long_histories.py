"""What a player with a long history costs is bounded."""

from datetime import timedelta
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.models import Match, TakenSeat
from game.review.models import Analysis
from game.services import players
from harness.histories import copies_of, reviewed_copies
from tests.friends.people import play_match, started
from tests.learn.test_mistakes import bid_verdict
from tests.privacy.helpers import browser_of
from tests.review import rounds
from tests.stats.results import TODAY, add_result

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("jobs")]


def queries_of(work):
    with CaptureQueriesContext(connection) as made:
        work()
    return [each["sql"] for each in made]


def test_a_deletion_takes_few_queries_in_each_transaction_and_friends_keep_the_matches(monkeypatch):
    monkeypatch.setattr(players, "MATCHES_A_DELETION", 25)
    anna, bo = people = started("Anna", "Bo")
    play_match(people)
    copies_of(bo.round.match, 59)
    made = queries_of(lambda: players.forget(anna.id))
    assert len(made) < 100
    assert sum(each.startswith('DELETE FROM "game_takenseat"') for each in made) == 3
    assert (Match.objects.count(), set(TakenSeat.objects.values_list("name"))) == (60, {("Bo",)})


def test_a_merge_takes_as_many_queries_for_a_long_history_as_for_a_short_one():
    def merging(count):
        anna, bo = people = started("Anna", "Bo")
        play_match(people)
        copies_of(bo.round.match, count)
        for back in range(count):
            for person in people:
                add_result(person.id, day=TODAY - timedelta(back))
        made = queries_of(lambda: players.merge(anna.id, bo.id))
        assert bo.get("/statistik/kampe.csv").text.count("\n") == 1 + (count + 1) + count
        return len(made)

    assert merging(1) == merging(12)


def reviewed(count):
    round = rounds.finished(player_id=uuid4())
    rounds.analysed(round, *[bid_verdict(round, b4=30, b2=5)] * 10)
    reviewed_copies(Analysis.objects.get(round=round), count - 1)
    return browser_of(round.match.host.player_id)


def test_the_download_is_written_a_review_at_a_time():
    few, many = (list(reviewed(count).get("/mine-data/hent/")) for count in (2, 20))
    assert sum(b'"verdicts"' in chunk for chunk in many) == 20
    assert max(map(len, many)) < 1.1 * max(map(len, few))


def test_laer_reads_no_verdict_once_it_knows_the_puzzles():
    browser = reviewed(5)
    first = browser.get("/laer/").text
    made = queries_of(lambda: browser.get("/laer/"))
    assert "Du har 50 fejl" in first
    assert "Du har 50 fejl" in browser.get("/laer/").text
    assert not [each for each in made if "findings" in each]
