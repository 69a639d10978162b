"""A start that cannot work ends with one clear line."""

import json
import socket
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from spades_site.command import main, servers
from spades_site.command.processes import free_port
from spades_site.environment import CannotStart
from tests.support.commands import KEY, PRODUCTION, spades


def only_line(done):
    assert done.returncode == 1
    (line,) = (done.stdout + done.stderr).splitlines()
    return line


@pytest.fixture
def unwritable(tmp_path):
    """A folder that not even root can make."""
    (tmp_path / "file").touch()
    return tmp_path / "file" / "data"


def test_a_port_in_use(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in only_line(spades(tmp_path, "run", PORT=str(port)))


def test_an_unwritable_data_folder(unwritable):
    assert f"{unwritable} cannot be written" in only_line(spades(unwritable, "run"))


def test_a_malformed_database_url_is_not_repeated(tmp_path):
    line = only_line(spades(tmp_path, "run", DATABASE_URL="postgress://me:hunter2@/spades"))
    assert "DATABASE_URL must look like" in line
    assert "hunter2" not in line


def test_a_database_that_does_not_answer(tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"postgres://me:hunter2@127.0.0.1:{deaf.getsockname()[1]}/spades"
        line = only_line(spades(tmp_path, "run", DATABASE_URL=url, PORT=str(free_port())))
    assert "Cannot open the database that DATABASE_URL names" in line
    assert "hunter2" not in line


def test_a_damaged_database_file(tmp_path):
    (tmp_path / "spades.sqlite3").write_text("not a database" * 100)
    assert "Cannot open the database" in only_line(spades(tmp_path, "run", PORT=str(free_port())))


def test_a_worker_without_a_broker(tmp_path):
    assert "needs REDIS_URL" in only_line(spades(tmp_path, "worker"))


def test_the_stack_names_a_missing_program(monkeypatch):
    monkeypatch.setattr(servers, "find", lambda program: program != "redis-server")
    assert servers.missing_programs().endswith("redis-server. On Debian: apt install redis-server")


@pytest.mark.parametrize("key", ["", KEY[:20]])
def test_production_refuses_to_start_without_a_real_key(tmp_path, key):
    line = only_line(spades(tmp_path, "run", **{**PRODUCTION, "SPADES_SECRET_KEY": key}))
    assert "SPADES_SECRET_KEY must be 50 or more random characters" in line


def test_production_passes_the_deployment_checks(tmp_path):
    check = ["manage", "check", "--deploy", "--fail-level=DEBUG"]
    done = spades(tmp_path, *check, SPADES_DEBUG="1", **PRODUCTION)
    assert (done.returncode, done.stderr) == (0, "")


def test_the_engine_needs_no_data_folder(unwritable):
    hand = [f"C{rank}" for rank in "23456789TJQKA"]
    view = {"seat": 0, "dealer": 3, "hand": hand, "bids": [None] * 4, "played": []}
    view |= {"scores": [0, 0], "bags": [0, 0], "target": 500, "seed": 1}
    done = spades(unwritable, "manage", "engine", "--level=medium", stdin=json.dumps(view) + "\n")
    assert "bid" in json.loads(done.stdout)


def test_windows_is_told_the_way_round(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        with pytest.raises(CannotStart, match="WSL"):
            main.main()


@pytest.mark.parametrize(
    ("system", "machine", "numba"),
    [("darwin", "x86_64", "0.62"), ("darwin", "arm64", "0.68"), ("linux", "x86_64", "0.68")],
)
def test_each_system_is_pinned_to_one_numba_that_it_has_a_wheel_of(system, machine, numba):
    def applying(lines):
        where = {"sys_platform": system, "platform_machine": machine}
        wanted = (Requirement(line) for line in lines if line.startswith("numba"))
        (only,) = (each.specifier for each in wanted if each.marker.evaluate(where))
        return only

    root = Path(__file__).parents[2]
    (pin,) = applying((root / "constraints.txt").read_text().splitlines())
    project = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["project"]
    assert pin.version.startswith(numba)
    assert pin.version in applying(project["dependencies"])


def test_a_free_port_is_one_that_no_client_is_given():
    lowest_for_clients = 32_768  # on Linux. On macOS it is higher
    assert all(1024 <= free_port() < lowest_for_clients for _ in range(20))
