"""The running servers, as an operator meets them."""

import os
import re
import shutil
import signal
import socket
from http.client import HTTPConnection
from uuid import uuid4

import psutil
import psycopg
import pytest
import redis
from kombu import Connection

from game.services import background, tips, turns
from game.services.background import Queue
from harness.player import Browser
from harness.stacks import environment
from harness.tables import rows
from spades_site.command.processes import Process, free_port
from spades_site.command.servers import missing_programs
from spades_site.command.stack import health
from tests.support.commands import SPADES
from tests.support.servers import move, require, seated

pytestmark = pytest.mark.stack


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


def test_a_head_request_gets_no_body_and_spoils_no_later_answer(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as client:
        for path, last in (("/regler/", ""), ("/healthz", ""), ("/", "Connection: close\r\n")):
            client.sendall(f"HEAD {path} HTTP/1.1\r\nHost: localhost\r\n{last}\r\n".encode())
        *heads, body = client.makefile("rb").read().split(b"\r\n\r\n")
    assert ([head[:12] for head in heads], body) == ([b"HTTP/1.1 200"] * 3, b"")


def test_no_content_type_gets_an_english_error_or_a_long_log(server):
    site = HTTPConnection("127.0.0.1", server.port, timeout=60)
    charsets = ["charset=iso-8859-1", "charset=hex", "charset=idna", "charset*=none''%41"]
    for charset in charsets:
        kind = {"Content-Type": f"application/x-www-form-urlencoded; {charset}"}
        site.request("POST", "/flyt/?a=%E6", "kode=%E6", kind)
        answer = site.getresponse()
        assert (answer.status, b"Det forstod vi ikke" in answer.read()) == (400, True), charset
    log = server.log.read_text()
    assert (log.count("Refused a request"), "Traceback" in log) == (len(charsets), False)


def test_a_restart_of_postgres_between_two_requests_goes_unnoticed(stack):
    player = seated(Browser(stack.port))
    move(player)
    stack.postgres.stop()
    stack.postgres.start()
    move(player)
    assert set(player.statuses) == {200}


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


def test_a_busy_worker_leaves_the_tips_in_the_queue(stack, settings):
    """Where a move can pass them. Here its processes are busy waiting for the database."""
    settings.REDIS_URL = stack.redis.url
    background._publishers.cache_clear()
    with psycopg.connect(stack.postgres.url) as holder:
        holder.execute("LOCK TABLE game_round")
        for _ in range(os.cpu_count() + 3):
            assert background.submit(tips.find_hard_tip, str(uuid4()), 1, queue=Queue.TIPS)
        background._publishers.cache_clear()
        waiting = "SELECT 1 FROM pg_locks WHERE NOT granted AND relation = 'game_round'::regclass"
        stack.worker.wait_until(lambda: len(rows(stack.postgres.url, waiting)) >= os.cpu_count())
        with redis.Redis.from_url(stack.redis.url) as broker:  # its loop goes round once more
            broker.delete("spades:heartbeat:moves")
            stack.worker.wait_until(lambda: broker.exists("spades:heartbeat:moves"))
        with Connection(stack.redis.url) as broker, broker.SimpleQueue("moves") as queue:
            assert queue.qsize() == 3
