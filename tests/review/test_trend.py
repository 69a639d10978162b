"""The coach's section of Statistik."""

import pytest
from django.urls import reverse

from game.review.coach.verdicts import Theme
from game.review.themes import ADVICE
from game.review.trend import Trend
from game.services import matches
from tests.review.rounds import analysed, finished, mistake
from tests.support.matches import own, play_round


def trend(*costs):
    return Trend([(cost, "") for cost in costs])


@pytest.mark.parametrize(
    ("costs", "direction"),
    [
        ((60, 80, 70, 10, 0, 20), "falling"),
        ((10, 0, 20, 60, 80, 70), "rising"),
        ((0, 120, 0, 0, 0, 30), "level"),  # one bad round is no trend
        ((0, 0, 0, 0, 0, 0), "level"),
    ],
)
def test_only_a_change_beyond_the_noise_is_called_one(costs, direction):
    assert trend(*costs).direction == direction


def test_many_rounds_are_charted_in_runs_that_cover_them_all():
    groups = trend(*range(25)).groups
    assert groups[:2] == [("1", 0), ("2–4", 2)]
    assert groups[-1] == ("23–25", 23)


def test_every_kind_of_mistake_has_a_name_and_advice():
    assert set(ADVICE) == set(Theme)


def test_statistik_names_the_commonest_mistake_and_leaves_practice_out(client, closed):
    assert "Trænerens blik" not in client.get(reverse("stats:overview")).text
    analysed(closed, mistake(closed, 10, Theme.BAGS), mistake(closed, 10, Theme.BAGS, nth=2))
    other = finished(player_id=closed.match.host.player_id)
    analysed(other, mistake(other, 80))
    for ignored in (play_round(matches.start_practice(own(closed)).round), finished()):
        analysed(ignored, *[mistake(ignored, 200, Theme.OWN_NIL)] * 3)
    text = client.get(reverse("stats:overview")).text
    assert '<b class="coach-figure">50</b>' in text
    assert "<strong>Poserne overset.</strong>" in text
    assert "Gennemgå 4 runder mere" in text
