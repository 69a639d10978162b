from uuid import uuid4

import pytest

from tests.support.matches import player_cookie


@pytest.fixture
def me(db, client, clock):
    """The id of the player that `client` is."""
    player_id = uuid4()
    name, value = player_cookie(player_id)
    client.cookies[name] = value
    return player_id
