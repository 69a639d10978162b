from uuid import uuid4

import pytest
from django.utils import timezone

from tests.stats.results import NOON, copenhagen
from tests.support.matches import player_cookie


@pytest.fixture
def clock(monkeypatch):
    """Stops the time at NOON. Call it with a Copenhagen time, or a datetime, to move it."""

    def move_to(moment):
        moment = copenhagen(moment) if isinstance(moment, str) else moment
        monkeypatch.setattr(timezone, "now", lambda: moment)

    move_to(NOON)
    return move_to


@pytest.fixture
def me(db, client, clock):
    """The id of the player that `client` is."""
    player_id = uuid4()
    name, value = player_cookie(player_id)
    client.cookies[name] = value
    return player_id
