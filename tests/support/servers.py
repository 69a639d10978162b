"""Fixtures that start real servers, each on a free loopback port."""

import os
import random

import pytest

from benchmarks.player import Player
from benchmarks.stacks import SingleServer, full_stack
from spades_site.command.servers import missing_programs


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
    """Gunicorn, Postgres, Redis and Celery, with whatever an earlier test stopped started again."""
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
