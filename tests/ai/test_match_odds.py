from itertools import pairwise

import pytest

from game.ai.match_odds import bag_price, win_chance
from game.rules.scoring import Standing


@pytest.mark.parametrize(
    ("scores", "chance"),
    [((0, 0), 0.5), ((510, 510), 0.5), ((500, 499), 1), ((510, 520), 0), ((-5000, -5000), 0.5)],
)
def test_level_and_finished_matches(scores, chance):
    assert win_chance(Standing(scores), 500) == pytest.approx(chance)


def test_the_two_pairs_chances_add_up():
    ours, theirs = Standing((310, -40), (8, 2)), Standing((-40, 310), (2, 8))
    assert win_chance(ours, 500) + win_chance(theirs, 500) == pytest.approx(1)


@pytest.mark.parametrize("theirs", [-200, 0, 250, 480])
def test_points_help_and_bags_hurt(theirs):
    by_score = [win_chance(Standing((ours, theirs)), 500) for ours in range(-100, 400, 50)]
    by_bags = [win_chance(Standing((200, theirs), (bags, 0)), 500) for bags in (0, 5, 9)]
    assert all(less <= more for less, more in pairwise(by_score))
    assert by_bags[0] > by_bags[1] > by_bags[2]


def test_a_lead_counts_for_more_in_a_short_match():
    assert win_chance(Standing((100, 0)), 300) > win_chance(Standing((100, 0)), 500) > 0.6


def test_a_bag_is_free_when_the_match_will_end_before_the_tenth():
    assert bag_price(Standing((440, 430), (1, 1)), 500, 0) < 1
    assert 5 < bag_price(Standing((100, 100), (5, 5)), 500, 0) < 12
