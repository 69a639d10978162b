import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.scoring import Standing, score_pair
from tests.rules.strategies import finished_rounds


@pytest.mark.parametrize(
    ("bids", "tricks", "bags_before", "points", "bags_after"),
    [
        ((3, 2), (1, 4), 0, 50, 0),
        ((2, 2), (4, 3), 0, 43, 3),
        ((2, 2), (4, 3), 8, -57, 1),
        ((1, 1), (7, 6), 9, -169, 0),
        ((4, 3), (3, 3), 5, -70, 5),
        ((0, 4), (0, 3), 0, 60, 0),
        ((0, 4), (1, 4), 0, -59, 1),
        ((0, 4), (2, 3), 0, -138, 2),
        ((0, 0), (0, 0), 0, 200, 0),
        ((0, 0), (0, 2), 0, 2, 2),
        ((13, 1), (13, 0), 0, -140, 0),
    ],
)
def test_a_pairs_points(bids, tricks, bags_before, points, bags_after):
    for order in (slice(None), slice(None, None, -1)):
        score = score_pair(bids[order], tricks[order], bags_before)
        assert (score.points, score.bags_after) == (points, bags_after)


@pytest.mark.parametrize(
    ("scores", "target", "winner"),
    [
        ((499, 0), 500, None),
        ((500, 499), 500, 0),
        ((510, 510), 500, None),
        ((510, 511), 500, 1),
        ((-900, 120), 500, None),
        ((120, 300), 300, 1),
    ],
)
def test_the_winner(scores, target, winner):
    assert Standing(scores).winner(target) == winner


def test_bags_are_not_read_off_the_score():
    score = score_pair((2, 2), (4, 3), 0)
    assert (-50 + score.points, score.bags_after) == (-7, 3)


def test_the_bag_penalty_can_pull_a_pair_back_under_the_target():
    score = score_pair((3, 3), (4, 4), 9)
    assert 470 + score.contract_points >= 500
    assert Standing((470 + score.points, 0)).winner(500) is None


@given(finished_rounds(), st.tuples(st.integers(0, 9), st.integers(0, 9)))
def test_no_bag_is_lost_between_rounds(state, bags):
    before = Standing((-50, 120), bags)
    after = before.after(state.board)
    for pair, score in enumerate(before.score(state.board)):
        paid_for = score.bag_penalty // -100 * 10
        assert after.bags[pair] + paid_for == bags[pair] + score.new_bags
        assert after.scores[pair] == before.scores[pair] + score.points
        assert 0 <= after.bags[pair] < 10
