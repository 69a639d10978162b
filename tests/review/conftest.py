import pytest

from game.services import play
from tests.review.rounds import finished, sign_in


@pytest.fixture
def at_summary(db, client, jobs):
    """The client's own finished round, which Fortryd can still reach."""
    round = finished()
    sign_in(client, round)
    return round


@pytest.fixture
def closed(at_summary):
    play.close_round(at_summary)
    return at_summary
