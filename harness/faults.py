"""Breaks one part of the stack at a time while Svær tables play, and times their waits."""

import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from typing import NamedTuple

import psutil
import redis

from harness.stacks import SingleServer, frozen
from harness.tables import Tables
from spades_site.command.processes import Process
from spades_site.command.stack import Stack, health

TABLES = 4
Fault = Callable[[Stack, Tables], AbstractContextManager[None]]


class Outcome(NamedTuple):
    longest_wait: float  # for a computer, while the database and the site were up
    back_after: float  # from the repair until Svær had answered at every table
    stand_ins: int
    moves: int  # acknowledged, and found stored exactly once


@contextmanager
def worker_killed_in_mid_thought(stack: Stack, tables: Tables) -> Iterator[None]:
    _thinking_process(stack.worker)
    stack.worker.kill()
    tables.until(lambda: health(stack.port)["workers"] == "down", "/healthz missed the workers")
    yield
    stack.start()


@contextmanager
def one_worker_process_killed(stack: Stack, tables: Tables) -> Iterator[None]:
    _thinking_process(stack.worker).kill()
    yield


@contextmanager
def redis_stopped(stack: Stack, tables: Tables) -> Iterator[None]:
    stack.redis.kill()
    assert health(stack.port)["broker"] == "down"
    yield
    stack.redis.start()


@contextmanager
def redis_stopped_with_jobs_taken(stack: Stack, tables: Tables) -> Iterator[None]:
    """The worker holds as many jobs as it may, and starts them when Redis is gone."""
    with redis.Redis.from_url(stack.redis.url) as broker, ExitStack() as held:
        for child in psutil.Process(stack.worker.pid).children():
            held.enter_context(frozen(child))
        tables.until(lambda: broker.llen("moves") >= TABLES, "the jobs had piled up")
        stack.redis.kill()
    yield
    stack.redis.start()


@contextmanager
def redis_frozen(stack: Stack, tables: Tables) -> Iterator[None]:
    with frozen(stack.redis):
        assert health(stack.port)["broker"] == "down"
        yield


@contextmanager
def redis_emptied(stack: Stack, tables: Tables) -> Iterator[None]:
    with _jobs_held_back(stack, tables) as broker:
        broker.flushall()
    yield


@contextmanager
def jobs_delivered_twice(stack: Stack, tables: Tables) -> Iterator[None]:
    for _ in range(3):
        with _jobs_held_back(stack, tables) as broker:
            for job in broker.lrange("moves", 0, -1):
                broker.linsert("moves", "BEFORE", job, job)  # side by side, so the two race
        tables.until_hard_answers()
    yield


@contextmanager
def two_workers(stack: Stack, tables: Tables) -> Iterator[None]:
    second = stack.spades("second-worker", "worker")
    second.start()
    try:
        second.wait_until(lambda: bool(psutil.Process(second.pid).children()))
        _thinking_process(second)
        yield
    finally:
        second.stop()


@contextmanager
def web_process_killed(stack: Stack, tables: Tables) -> Iterator[None]:
    for process in psutil.Process(stack.web.pid).children():
        process.kill()
        tables.until_each_has_moved(1)
    yield


@contextmanager
def worker_alive_but_stuck(stack: Stack, tables: Tables) -> Iterator[None]:
    """Its heartbeat goes on, so only the stand-ins give it away."""
    with ExitStack() as stuck:
        for child in psutil.Process(stack.worker.pid).children():
            stuck.enter_context(frozen(child))
        tables.until(lambda: health(stack.port)["workers"] == "slow", "/healthz saw the stand-ins")
        yield


FAULTS: list[Fault] = [
    worker_alive_but_stuck,
    worker_killed_in_mid_thought,
    one_worker_process_killed,
    redis_stopped,
    redis_stopped_with_jobs_taken,
    redis_frozen,
    redis_emptied,
    jobs_delivered_twice,
    two_workers,
    web_process_killed,
]


def play_through(stack: Stack, fault: Fault, kind: type[Tables] = Tables) -> Outcome:
    tables = kind(stack.port, stack.postgres.url, TABLES)
    with tables.playing():
        tables.until_each_has_moved(1)
        with fault(stack, tables):
            tables.until_each_has_moved(2)
        back_after = _recovery(tables)
    return Outcome(tables.longest_wait(), back_after, tables.stand_ins(), tables.audit())


def play_through_restart(server: Process, tables: Tables, end: Callable[[], None]) -> Outcome:
    """For the two parts that no table can play without: the database, and a lone server."""
    with tables.playing():
        tables.until_each_has_moved(2)
        went = time.monotonic()
        end()
        tables.until(
            lambda: all(player.statuses[0] + player.statuses[503] for player in tables.players),
            "every table had met the outage",
        )
        server.start()
        outage = (went, time.monotonic())
        back_after = _recovery(tables)
    assert not any(player.statuses[500] for player in tables.players)
    longest = tables.longest_wait(but_for=outage)
    return Outcome(longest, back_after, tables.stand_ins(), tables.audit())


def postgres_restarted(stack: Stack) -> Outcome:
    tables = Tables(stack.port, stack.postgres.url, TABLES)
    return play_through_restart(stack.postgres, tables, stack.postgres.stop)


def make_run_killed(server: SingleServer) -> Outcome:
    return play_through_restart(server, Tables(server.port, server.database, TABLES), server.kill)


def _recovery(tables: Tables) -> float:
    repaired = time.monotonic()
    tables.until_hard_answers()
    back_after = time.monotonic() - repaired
    tables.until_each_has_moved(1)
    return back_after


def _thinking_process(worker: Process) -> psutil.Process:
    """Waits for one of the worker's processes to be busy for 20 ms on end."""
    deadline = time.monotonic() + 120
    while time.monotonic() < deadline:
        before = {child: child.cpu_times().user for child in psutil.Process(worker.pid).children()}
        time.sleep(0.02)
        for child, used in before.items():
            if child.cpu_times().user > used and child.status() == psutil.STATUS_RUNNING:
                return child
    raise AssertionError(f"{worker.name} never thought")


@contextmanager
def _jobs_held_back(stack: Stack, tables: Tables) -> Iterator[redis.Redis]:
    with redis.Redis.from_url(stack.redis.url) as broker, frozen(stack.worker):
        tables.until(lambda: broker.llen("moves"), "a job was queued")
        yield broker
