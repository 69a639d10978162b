"""Servers that are sick but not dead, and clients that are slow."""

import shutil
import socket
import sqlite3
from contextlib import ExitStack, closing

import pytest

from harness import sickness
from harness.player import Browser
from harness.stacks import SingleServer, throwaway_postgres
from harness.tables import rows
from spades_site.command import servers
from spades_site.command.processes import Process, free_port
from tests.support.commands import spades
from tests.support.servers import listens, make_certificate, require, seated

pytestmark = pytest.mark.stack
NO_PRLIMIT = not shutil.which("prlimit") and "Missing: prlimit, from Linux's util-linux"


def check(seen, health):
    assert seen.health == health
    assert set(seen.answers) <= {200, 204, 503}
    assert seen.moves >= 2 * sickness.TABLES


@pytest.mark.parametrize(
    ("fault", "health"), list(zip(sickness.ON_POSTGRES, ["down", "read-only", "down"], strict=True))
)
def test_tables_are_told_of_a_sick_postgres_and_play_on_after_it(stack, fault, health):
    require(NO_PRLIMIT)
    check(sickness.play_through(stack.port, stack.postgres.url, fault(stack)), health)


def test_tables_are_told_of_a_sqlite_without_room_and_play_on_after_it(server):
    require(NO_PRLIMIT)
    fault = sickness.sqlite_out_of_space(server)
    check(sickness.play_through(server.port, server.database, fault), "full")


def test_slow_clients_stop_nobody(server):
    form = b"POST /flyt/ HTTP/1.1\r\nHost: localhost\r\nCookie: csrftoken=" + b"a" * 32
    form += b"\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: 99\r\n\r\nk="
    never_leaving = b"GET /robots.txt HTTP/1.0\r\nHost: localhost\r\n\r\n"
    with ExitStack() as held:
        for start in [b"", b"GET / HTTP/1.1\r\nHost: loc", form, never_leaving] * 40:
            held.enter_context(socket.create_connection(("127.0.0.1", server.port))).sendall(start)
        player = seated(Browser(server.port))
        while player.phase != "round-over":
            player.step()
    assert set(player.statuses) == {200}

    with socket.create_connection(("127.0.0.1", server.port)) as cut_off:
        cut_off.sendall(form)
        cut_off.shutdown(socket.SHUT_WR)
        assert cut_off.recv(12) == b""  # half a form never reaches the site


def cut_in_half(data):
    return data[: len(data) // 2]


@pytest.mark.parametrize("damage", [cut_in_half, lambda data: b"junk" * 99 + data[396:]])
def test_restore_replaces_a_damaged_file_and_keeps_it(tmp_path, damage):
    database = tmp_path / "spades.sqlite3"
    spades(tmp_path, "manage", "migrate")
    backup = spades(tmp_path, "manage", "backup").stdout.strip()
    texts = rows(database, "SELECT * FROM content_section")
    database.write_bytes(damaged := damage(database.read_bytes()))

    (junk := tmp_path / "junk").write_text("not a backup" * 100)
    assert spades(tmp_path, "manage", "restore", junk, "--yes").returncode == 1
    assert database.read_bytes() == damaged
    done = spades(tmp_path, "manage", "restore", backup, "--yes")
    assert (done.returncode, done.stderr) == (0, "")
    assert rows(database, "SELECT * FROM content_section") == texts
    (kept,) = tmp_path.glob("*.damaged-*Z")
    assert (kept.read_bytes(), str(kept) in done.stdout) == (damaged, True)
    with closing(sqlite3.connect(database)) as restored:
        assert restored.execute("PRAGMA integrity_check").fetchone() == ("ok",)


@pytest.mark.parametrize("on_postgres", [False, True])
def test_of_servers_that_start_together_one_migrates(tmp_path, on_postgres):
    with ExitStack() as running:
        folders, settings = [tmp_path] * 2, {}
        if on_postgres:
            require(servers.missing_programs())
            settings["DATABASE_URL"] = running.enter_context(throwaway_postgres(tmp_path)).url
            (second := tmp_path / "second machine").mkdir()
            folders[1] = second
        sites = [SingleServer(folder, **settings) for folder in folders]
        for site in sites:
            Process.start(site)
            running.callback(site.stop)
        for site in sites:
            site.wait_until(lambda site=site: listens(site.port))
        database = settings.get("DATABASE_URL", sites[0].database)
        applied = rows(database, "SELECT app, name FROM django_migrations")
        assert len(applied) == len(set(applied))
        assert [Browser(site.port).send("/healthz").status for site in sites] == [200, 200]


REACH_THE_BROKER = """
from game.services import background, turns
from spades_site import celery_app
from spades_site.operations import health
def connects():
    try:
        return bool(celery_app.connection_for_read().ensure_connection(max_retries=0))
    except Exception:
        return False
print(background.submit(turns.take_hard_turn, "", 0), connects(), health.parts()["broker"])
"""


def test_a_brokers_certificate_is_checked_unless_the_address_says_otherwise(tmp_path):
    require(servers.missing_programs())
    port, (certificate, key) = free_port(), make_certificate(tmp_path, "queue.example")
    command = [servers.find("redis-server"), "--bind", "127.0.0.1", "--port", "0", "--save", ""]
    command += ["--tls-port", str(port), "--tls-auth-clients", "no"]
    command += ["--tls-cert-file", certificate, "--tls-key-file", key]
    broker = Process("Redis", command, tmp_path / "redis.log", cwd=tmp_path)
    broker.start()
    try:
        broker.wait_until(lambda: listens(port))
        for host, options, reached in (
            ("127.0.0.1", "", False),
            ("127.0.0.1", f"?ssl_ca_certs={certificate}", True),
            ("localhost", f"?ssl_ca_certs={certificate}", False),  # not the certificate's name
            ("127.0.0.1", "?ssl_cert_reqs=CERT_NONE", True),
        ):
            url = f"rediss://{host}:{port}/0{options}"
            done = spades(tmp_path, "manage", "shell", "-v0", "-c", REACH_THE_BROKER, REDIS_URL=url)
            assert done.stdout == ("True True ok\n" if reached else "False False down\n"), url
            assert reached or "certificate verify failed" in done.stderr
    finally:
        broker.stop()
