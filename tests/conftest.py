import os
import random
import re
import uuid
from datetime import UTC, datetime
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest
from hypothesis import HealthCheck, settings

from game.ai import players
from game.models import seeds
from game.services import background
from tests.support import push_service as stand_in

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")


NOON = "2026-12-24 12:00"


def copenhagen(text):
    local = datetime.fromisoformat(text).replace(tzinfo=ZoneInfo("Europe/Copenhagen"))
    return local.astimezone(UTC)


@pytest.fixture(autouse=True)
def replayable(request, monkeypatch):
    """A test gets the same players, cards and date in each run. DEALS=word deals others.

    A first match follows from its player's id. Servers in other processes keep the real time.
    """
    name = os.environ.get("DEALS", "") + request.node.name
    cards, ids = random.Random(name), random.Random(f"ids {name}")
    drawn = SimpleNamespace(token_hex=lambda size: cards.randbytes(size).hex())
    monkeypatch.setattr(seeds, "secrets", drawn)
    if not request.node.get_closest_marker("stack"):
        monkeypatch.setattr(uuid, "os", SimpleNamespace(urandom=ids.randbytes))
        request.getfixturevalue("time_machine").move_to(copenhagen(NOON), tick=True)


@pytest.fixture(autouse=True)
def no_idle_jobs(monkeypatch):
    """Or a thread would go on measuring Spillestyrke after its test. `jobs` holds them too."""
    monkeypatch.setattr(background, "MOST_WAITING", 0)


@pytest.fixture
def clock(time_machine):
    """Stops the time at NOON. Call it with a Copenhagen time, or a datetime, to move it."""

    def move_to(moment):
        time_machine.move_to(copenhagen(moment) if isinstance(moment, str) else moment, tick=False)

    move_to(NOON)
    return move_to


class Jobs(list):
    """The background jobs that were submitted, as (function, arguments)."""

    def run(self):
        while self:
            job, args = self.pop(0)
            job(*args)


@pytest.fixture
def jobs(monkeypatch):
    """Holds background jobs back until the test runs them."""
    held = Jobs()

    def submit(job, *args, queue=None):
        held.append((job, args))
        return True

    monkeypatch.setattr(background, "submit", submit)
    return held


@pytest.fixture(scope="session")
def warm_search():
    """Compiles Svær, which the first time takes longer than a table waits for a move."""
    players.warm_up()


@pytest.fixture
def push_service(settings, monkeypatch, tmp_path):
    """The only host that a test may send a push message to."""
    with stand_in.running(certificate := tmp_path / "service.pem") as service:
        settings.PUSH_SERVICES = re.escape(service.host)
        monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(certificate))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield service
