"""Two writers at the same instant. CI runs these on Postgres as well as on SQLite."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier
from uuid import uuid4

import pytest
from django.db import connection

from game.models import Match, Round
from game.services import play
from game.services.errors import Stale
from tests.support import matches
from tests.support.matches import own

pytestmark = pytest.mark.django_db(transaction=True)


def race(read, moves):
    """Each thread reads the round, and then all move at once. Gives the moves that counted."""
    start = Barrier(len(moves))

    def attempt(move):
        try:
            round = read()
            start.wait()
            play.make_move(own(round), move, round.match.version)
        except Stale:
            return None
        finally:
            connection.close()
        return move

    with ThreadPoolExecutor(len(moves)) as pool:
        return [move for move in pool.map(attempt, moves) if move is not None]


def test_of_several_first_bids_one_counts():
    player_id = uuid4()
    counted = race(lambda: matches.opening(player_id), [1, 2, 3, 4])
    assert counted == [Round.objects.get().state.board.bids[0]]


def test_of_several_cards_one_counts():
    round = matches.with_a_choice()
    counted = race(lambda: matches.reread(round), round.state.legal_moves()[:4])
    assert set(counted) == set(round.state.hand(0)) - set(Round.objects.get().state.hand(0))
    assert (len(counted), Match.objects.get().version) == (1, round.match.version + 1)
