"""Each release's stored data, and its cookie, still work after today's migrations."""

import json
import random
import re
import sqlite3
from contextlib import closing

import pytest

from benchmarks.player import Browser, Player
from benchmarks.stacks import SingleServer
from benchmarks.tables import rows
from tests.commands import KEY
from tests.stack.stored_data import DAY, RELEASES

pytestmark = pytest.mark.stack


@pytest.mark.parametrize("release", sorted(RELEASES.glob("*.sql")), ids=lambda path: path.stem)
def test_a_match_in_progress_is_migrated_and_played_on(tmp_path, release):
    server, dump = SingleServer(tmp_path, SPADES_SECRET_KEY=KEY), release.read_text()
    with closing(sqlite3.connect(server.database)) as database:
        database.executescript(dump)
    browser = Browser(server.port)
    browser.cookies.update([re.match(r"-- (\w+)=(.*)", dump).groups()])

    with server.serving():
        player = Player(browser, "medium", random.Random(1), thinking=(0, 0))
        player.sit_down()
        assert (player.phase, player.table.count('name="card"')) == ("play", 2)
        while player.phase != "round-over":
            player.step()
        assert [(move.round, move.acknowledged) for move in player.moves] == [(2, True)] * 2

        daily = re.search(r'data-address="(.*?)"', browser.send(f"/dagens-kamp/{DAY}/").text)[1]
        assert json.loads(browser.send(f"{daily}kamp.json").text)["target"] == 300
        for page in (f"{daily}gennemgang/1/", "/statistik/", "/mine-data/hent/"):
            assert browser.send(page, swap=False).status == 200, page
    assert rows(server.database, "SELECT COUNT(*) FROM game_match") == [(2,)]
