"""The files in deploy/: the site in production behind their nginx, and the systemd units."""

import re
import shutil
import socket
import ssl
import subprocess
import sys
from contextlib import suppress
from http.client import HTTPConnection, HTTPSConnection
from pathlib import Path

import pytest

from benchmarks.player import Browser
from benchmarks.stacks import SingleServer
from spades_site.command.processes import Process, free_port
from tests.support.commands import PRODUCTION, spades
from tests.support.servers import require, seated

pytestmark = pytest.mark.stack
DEPLOY = Path(__file__).parents[2] / "deploy"
HOST = PRODUCTION["SPADES_ALLOWED_HOSTS"]


def start_nginx(folder, site_port, http_port, https_port):
    """The shipped configuration, with only its ports and its certificate changed."""
    program = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    require(not program and "Missing: nginx. On Debian: apt install nginx-light")
    certificate = "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
    names = ["-subj", f"/CN={HOST}", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*certificate.split(), *names], cwd=folder, check=True, capture_output=True)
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


def get(connection, path):
    connection.request("GET", path, headers={"Host": HOST, "X-Forwarded-Proto": "https"})
    answer = connection.getresponse()
    return answer, answer.read().decode()


def test_production_behind_the_proxy(tmp_path):
    server, http_port, https_port = SingleServer(tmp_path, **PRODUCTION), free_port(), free_port()
    nginx = start_nginx(tmp_path, server.port, http_port, https_port)
    trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
    secure = HTTPSConnection("127.0.0.1", https_port, context=trust, timeout=60)
    try:
        answer, text = get(secure, "/")
        assert (answer.status, answer.headers["Refresh"]) == (503, "3")
        assert "Siden genstarter" in text

        server.start()
        answer, _ = get(HTTPConnection("127.0.0.1", http_port, timeout=60), "/regler/")
        assert (answer.status, answer.headers["Location"]) == (301, f"https://{HOST}/regler/")

        answer, _ = get(secure, "/")
        cookies = answer.headers.get_all("Set-Cookie")
        assert len(cookies) >= 2
        assert all("Secure" in cookie and "HttpOnly" in cookie for cookie in cookies)
        assert "max-age=31536000" in answer.headers["Strict-Transport-Security"]
        assert "default-src 'self'" in answer.headers["Content-Security-Policy"]
        assert "unsafe" not in answer.headers["Content-Security-Policy"]

        browser = Browser(https_port)
        browser.connection, browser.origin = secure, f"https://127.0.0.1:{https_port}"
        player = seated(browser)
        player.step()
        assert player.moves[0].acknowledged
    finally:
        nginx.stop()
        server.stop()


def test_systemd_accepts_the_units(tmp_path):
    require(not shutil.which("systemd-analyze") and "Missing: systemd-analyze, from systemd")
    units = [*DEPLOY.glob("*.service"), *DEPLOY.glob("*.timer")]
    for unit in units:
        text = unit.read_text().replace("/opt/spades/bin/spades", sys.executable)
        (tmp_path / unit.name).write_text(text)
    verify = ["systemd-analyze", "verify", *(tmp_path / unit.name for unit in units)]
    done = subprocess.run(verify, capture_output=True, text=True)
    assert (done.returncode, "spades" in done.stderr) == (0, False), done.stderr


def test_the_units_name_real_commands(tmp_path):
    units = "".join(unit.read_text() for unit in DEPLOY.glob("*.service"))
    commands = re.findall(r"ExecStart=/opt/spades/bin/spades (.*)", units)
    assert len(commands) == units.count("ExecStart=")
    for command in commands:
        assert spades(tmp_path, *command.split(), "--help").returncode == 0, command
