"""Runs the `spades` command as a user would, in a process of its own."""

import subprocess
import sys

from harness.stacks import environment

SPADES = [sys.executable, "-m", "spades_site"]
KEY = "a-key-for-the-tests-0123456789-abcdefghijklmnopqrstuvwxyz"
PRODUCTION = {"SPADES_ALLOWED_HOSTS": "spades.example", "SPADES_SECRET_KEY": KEY}


def spades(folder, *arguments, stdin="", **settings):
    return subprocess.run(
        [*SPADES, *map(str, arguments)],
        env=environment(folder, **settings),
        input=stdin,
        capture_output=True,
        text=True,
        timeout=300,
    )
