"""Fixtures that start real servers, each on a free loopback port."""

import os
import random
import re
import shutil
import socket
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

from harness.player import Player
from harness.stacks import SingleServer, full_stack
from spades_site.command.processes import Process
from spades_site.command.servers import missing_programs
from tests.support.commands import PRODUCTION

DEPLOY = Path(__file__).parents[2] / "deploy"
HOST = PRODUCTION["SPADES_ALLOWED_HOSTS"]


def require(missing):
    """Skips the test if a program is missing, except in CI."""
    if missing:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(missing)


@pytest.fixture(scope="module")
def shared_stack():
    require(missing_programs())
    with full_stack() as started:
        yield started


@pytest.fixture
def stack(shared_stack):
    """Waitress, Postgres, Redis and Celery, with whatever an earlier test stopped started again."""
    shared_stack.start()
    return shared_stack


@pytest.fixture
def server(tmp_path):
    """What `make run` starts."""
    with SingleServer(tmp_path).serving() as started:
        yield started


def seated(browser):
    """A player against Mellem, who skips every pause."""
    player = Player(browser, "medium", random.Random(1), thinking=(0, 0), pace=0)
    player.sit_down()
    return player


def move(player):
    made = len(player.moves)
    while len(player.moves) == made:
        player.step()
    assert player.moves[-1].acknowledged


def make_certificate(folder, name):
    """Self-signed, and good for 127.0.0.1. Gives it and its key."""
    command = "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
    names = ["-subj", f"/CN={name}", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*command.split(), *names], cwd=folder, check=True, capture_output=True)
    return folder / "fullchain.pem", folder / "privkey.pem"


def start_nginx(folder, site_port, http_port, https_port):
    """The shipped configuration, with only its ports and its certificate changed."""
    program = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    require(not program and "Missing: nginx. On Debian: apt install nginx-light")
    make_certificate(folder, HOST)
    site = re.sub(r"listen \[::\].*", "", (DEPLOY / "nginx.conf").read_text())
    site = site.replace("127.0.0.1:8000", f"127.0.0.1:{site_port}")
    site = site.replace("listen 80;", f"listen 127.0.0.1:{http_port};")
    site = site.replace("listen 443 ", f"listen 127.0.0.1:{https_port} ")
    site = site.replace(f"/etc/letsencrypt/live/{HOST}", str(folder))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    whole = f"daemon off; pid {folder}/nginx.pid; events {{}} http {{ {scratch}\n{site} }}"
    (folder / "nginx.conf").write_text(whole)
    command = [program, "-e", "stderr", "-c", folder / "nginx.conf"]
    nginx = Process("nginx", command, folder / "nginx.log")
    nginx.start()
    nginx.wait_until(lambda: listens(https_port))
    return nginx


def listens(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False
