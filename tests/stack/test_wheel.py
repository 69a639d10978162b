"""The wheel, installed in an empty environment outside the checkout, is the complete site."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from harness.player import Browser
from harness.stacks import environment
from harness.tables import Tables
from spades_site.command.processes import Process, free_port
from spades_site.command.stack import health

pytestmark = pytest.mark.wheel
CHECKOUT = Path(__file__).parents[2]
PAGES = ["/", "/dagens-kamp/", "/statistik/", "/statistik/arkiv/", "/regler/", "/spoergsmaal/"]
PAGES += ["/mine-data/", "/admin/login/"]


def test_the_wheel_serves_the_whole_site(tmp_path):
    port = free_port()
    settings = environment(tmp_path, PORT=str(port), XDG_DATA_HOME=str(tmp_path / "share"))
    for name in ("SPADES_DATA_DIR", "NUMBA_CACHE_DIR", "PYTHONPATH"):
        settings.pop(name, None)

    def run(*command):
        subprocess.run(command, cwd=tmp_path, env=settings, check=True)

    run(sys.executable, "-m", "venv", "env")
    run("env/bin/pip", "wheel", "--quiet", "--no-deps", CHECKOUT)
    (wheel,) = tmp_path.glob("*.whl")
    run("env/bin/pip", "install", "--quiet", "-c", CHECKOUT / "constraints.txt", wheel)
    installed = set((tmp_path / "env").rglob("*"))

    command = [tmp_path / "env/bin/spades", "run"]
    site = Process("The site", command, tmp_path / "web.log", cwd=tmp_path, env=settings)
    site.start()
    try:
        site.wait_until(lambda: health(port).get("status") == "ok")
        browser = Browser(port)
        for path in PAGES:
            page = browser.send(path, swap=False)
            assert page.status == 200, path
            for asset in re.findall(r'"(/static/[^"]+)"', page.text):
                assert browser.send(asset, swap=False).status == 200, asset
        tables = Tables(port, tmp_path / "share/spades/spades.sqlite3", 1)
        with tables.playing():
            tables.until_each_has_moved(2)
            tables.until_hard_answers()
        run("env/bin/spades", "manage", "clean_up")
    finally:
        site.stop()
    assert set((tmp_path / "env").rglob("*")) == installed, "the site wrote into its own package"
