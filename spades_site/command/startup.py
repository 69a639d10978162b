"""What is checked and made ready before a server starts. Each failure is one line."""

import errno
import socket
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

import django
from django.db import Error, connection
from django.template.loader import get_template

from game.ai.players import warm_up
from spades_site import environment
from spades_site.environment import CannotStart
from spades_site.operations import locks
from spades_site.operations.checks import check_data_dir


def set_up_django() -> None:
    for error in check_data_dir():
        raise CannotStart(f"{error.msg} {error.hint}")
    django.setup()


@contextmanager
def alone_with_the_database() -> Iterator[None]:
    """Lets servers on one data folder or one database start one at a time, and connects to it."""
    try:
        with locks.alone("starting"):
            connection.ensure_connection()
            yield
    except Error as error:
        source = "DATABASE_URL" if environment.text("DATABASE_URL") else "SPADES_DATA_DIR"
        reason = str(error).splitlines()[0]
        raise CannotStart(f"Cannot open the database that {source} names: {reason}") from None


def load_templates() -> None:
    """Compiles the site's templates before the fork, so that no player waits for it."""
    from game.views import drawing  # needs the models

    drawing.load_templates()
    folder = environment.ASSETS / "templates"
    for path in folder.rglob("*.html"):
        get_template(str(path.relative_to(folder)))


def listener() -> socket.socket:
    """A socket at the host and port to serve on."""
    host = environment.text("SPADES_BIND", "127.0.0.1")
    port = environment.number("PORT", 8000, 1, 65535)
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    patience = time.monotonic() + locks.LINGERING_SECONDS
    while True:
        try:
            return socket.create_server((host, port), family=family)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                reason = str(error.strerror).partition(" (")[0]
                raise CannotStart(f"Cannot serve on SPADES_BIND and PORT: {reason}.") from None
            if time.monotonic() > patience:
                raise CannotStart(f"Port {port} is in use. Choose another with PORT.") from None
            time.sleep(0.2)


def address_of(listening: socket.socket) -> str:
    host, port, *_ = listening.getsockname()
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def warm_search() -> None:
    """Loads Svær's search, or compiles it the first time, with a dot for each second."""
    started, done = time.monotonic(), threading.Event()

    def tick() -> None:
        while not done.wait(1):
            print(".", end="", file=sys.stderr, flush=True)

    print("Warming up Svær's search (slow the first time) ", end="", file=sys.stderr, flush=True)
    ticker = threading.Thread(target=tick)
    ticker.start()
    try:
        warm_up()
    finally:
        done.set()
        ticker.join()
    print(f" {time.monotonic() - started:.0f} s", file=sys.stderr, flush=True)
