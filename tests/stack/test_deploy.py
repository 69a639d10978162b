"""The files in deploy/: the site in production behind their nginx, and the systemd units."""

import re
import shutil
import ssl
import subprocess
import sys
from http.client import HTTPConnection, HTTPSConnection

import pytest

from harness.player import Browser
from harness.stacks import SingleServer
from spades_site.command.processes import free_port
from tests.support.commands import PRODUCTION, spades
from tests.support.servers import DEPLOY, HOST, require, seated, start_nginx

pytestmark = pytest.mark.stack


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

        secure.request("POST", "/admin/content/question/add/", "answer=Ja", {"Host": HOST})
        answer = secure.getresponse()
        assert ("Refresh" in answer.headers, b"sendes din tekst igen" in answer.read()) == (
            False,
            True,
        )

        server.start()
        answer, _ = get(HTTPConnection("127.0.0.1", http_port, timeout=60), "/regler/")
        assert (answer.status, answer.headers["Location"]) == (301, f"https://{HOST}/regler/")

        answer, _ = get(secure, "/")
        cookies = answer.headers.get_all("Set-Cookie")
        assert len(cookies) >= 2
        assert all("Secure" in cookie and "HttpOnly" in cookie for cookie in cookies)
        assert answer.headers["Strict-Transport-Security"] == "max-age=31536000"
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
    units = list(DEPLOY.glob("*.service"))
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
