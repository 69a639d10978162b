import os
import random
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from game.ai import players
from game.models import seeds
from game.services import background

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def repeatable_seeds(request, monkeypatch):
    """A test's shared tables and days get the same cards in each run. DEALS=word deals others."""
    source = random.Random(os.environ.get("DEALS", "") + request.node.name)
    drawn = SimpleNamespace(token_hex=lambda size: source.randbytes(size).hex())
    monkeypatch.setattr(seeds, "secrets", drawn)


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
