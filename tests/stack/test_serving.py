"""The running servers, as an operator meets them."""

import os
import re
import shutil
import signal
from uuid import uuid4

import psutil
import pytest
from kombu import Connection

from benchmarks.player import Browser
from benchmarks.stacks import environment
from benchmarks.tables import rows
from game.services import background, tips, turns
from game.services.background import Queue
from spades_site.command.processes import Process, free_port
from spades_site.command.servers import missing_programs
from spades_site.command.stack import health
from tests.support.commands import SPADES, spades
from tests.support.servers import require, seated

pytestmark = pytest.mark.stack


def move(player):
    made = len(player.moves)
    while len(player.moves) == made:
        player.step()
    assert player.moves[-1].acknowledged


def test_static_files_are_hashed_compressed_and_kept(server):
    browser = Browser(server.port)
    assets = re.findall(r'"(/static/[^"]+\.(?:css|js))"', browser.send("/", swap=False).text)
    assert assets
    for asset in assets:
        browser.connection.request("GET", asset, headers={"Accept-Encoding": "gzip"})
        answer = browser.connection.getresponse()
        answer.read()
        assert answer.headers["Content-Encoding"] == "gzip", asset
        assert "immutable" in answer.headers["Cache-Control"], asset


def test_a_restart_of_postgres_between_two_requests_goes_unnoticed(stack):
    player = seated(Browser(stack.port))
    move(player)
    stack.postgres.stop()
    stack.postgres.start()
    move(player)
    assert set(player.statuses) == {200}


def check_backup_and_restore(site, port, database, **settings):
    folder = site.log.parent
    player = seated(Browser(port))
    move(player)
    (folder / "backups").mkdir()
    suffix = ".dump" if settings else ".sqlite3"
    (expired := folder / "backups" / f"spades-20200101T000000Z{suffix}").touch()
    os.utime(expired, (0, 0))
    backup = spades(folder, "manage", "backup", **settings).stdout.strip()
    assert [str(path) for path in expired.parent.iterdir()] == [backup]
    saved = rows(database, "SELECT * FROM game_round ORDER BY id")
    move(player)
    site.stop()

    (folder / "junk").write_text("not a backup" * 100)
    for refused in ([backup], [folder / "junk", "--yes"], [folder / "absent", "--yes"]):
        done = spades(folder, "manage", "restore", *refused, **settings)
        assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert rows(database, "SELECT * FROM game_round ORDER BY id") != saved
    assert spades(folder, "manage", "restore", backup, "--yes", **settings).stderr == ""
    assert rows(database, "SELECT * FROM game_round ORDER BY id") == saved

    site.start()
    site.wait_until(lambda: health(port))
    player.browser.connection.close()
    player.sit_down()
    move(player)


def test_backup_and_restore_on_sqlite(server):
    check_backup_and_restore(server, server.port, server.database)


def test_backup_and_restore_on_postgres(stack):
    url = stack.postgres.url
    check_backup_and_restore(stack.web, stack.port, url, DATABASE_URL=url)


def test_ctrl_c_stops_the_whole_stack(tmp_path):
    require(missing_programs())
    port = free_port()
    settings = environment(tmp_path, PORT=str(port))
    command = Process("The stack", [*SPADES, "stack"], tmp_path / "stack.log", env=settings)
    command.start()
    try:
        command.wait_until(lambda: f"http://127.0.0.1:{port}/" in command.log.read_text())
        assert set(health(port).values()) == {"ok"}
        servers = psutil.Process(command.pid).children(recursive=True)
        os.killpg(command.pid, signal.SIGINT)
        assert psutil.Process(command.pid).wait(120) == 0
        assert [each for each in servers if each.is_running() and each.status() != "zombie"] == []
    finally:
        command.stop()
        shutil.rmtree((tmp_path / "postgres").resolve(), ignore_errors=True)


def test_a_move_is_taken_before_the_tips_that_were_queued_first(stack, settings):
    stack.worker.stop()
    settings.REDIS_URL = stack.redis.url
    background._publishers.cache_clear()
    for queue in (Queue.TIPS, Queue.TIPS, Queue.MOVES):
        job = tips.find_hard_tip if queue is Queue.TIPS else turns.take_hard_turn
        assert background.submit(job, str(uuid4()), 1, queue=queue)
    background._publishers.cache_clear()
    with Connection(stack.redis.url) as broker, broker.SimpleQueue("moves", no_ack=True) as moves:
        taken = [moves.get_nowait() for _ in range(3)]
    names = [message.headers["task"] for message in taken]
    assert names == ["spades.take_hard_turn", "spades.find_hard_tip", "spades.find_hard_tip"]
