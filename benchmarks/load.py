"""Simulated players at the table's normal pace, on Waitress, Postgres, Redis and Celery."""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

import psutil
from kombu import Connection

from game.services import background
from harness import usage
from harness.stacks import full_stack
from harness.tables import rows
from spades_site.command.stack import Stack

RAMP_SECONDS = 20
MOST_P95_MS = 100
HARD_MOVES = (
    "SELECT COALESCE(SUM(hard_moves), 0), COALESCE(SUM(stand_in_moves), 0),"
    " COALESCE(SUM(hard_wait_ms), 0) FROM game_match"
)
ROUNDS = (  # those with a tip are never measured
    "SELECT (SELECT COUNT(*) FROM game_round r JOIN game_match m ON m.id = r.match_id"
    " WHERE r.tips = '' AND (r.number < m.round_number OR m.finished_at IS NOT NULL)),"
    " (SELECT COUNT(*) FROM stats_measure)"
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", type=int, nargs="*", default=[250], help="one run for each")
    parser.add_argument("--seconds", type=int, default=100, help="measured, after the ramp")
    chosen = parser.parse_args()
    with full_stack(DJANGO_SETTINGS_MODULE="benchmarks.settings") as stack:
        yardstick = locust(stack, "OneQuery", users=26, ramp=2, seconds=10)
        one_query_ms = _cpu_ms(yardstick, "web")
        print(f"A one-query view: {one_query_ms:.2f} ms of web CPU")
        for tables in chosen.tables:
            _play(stack, tables, chosen.seconds, one_query_ms)


def _play(stack: Stack, tables: int, seconds: int, one_query_ms: float) -> None:
    (before,) = rows(stack.postgres.url, HARD_MOVES)
    run = locust(stack, "Table", tables, RAMP_SECONDS, seconds)
    backlog, ((final, measured),) = _backlog(stack), rows(stack.postgres.url, ROUNDS)
    (after,) = rows(stack.postgres.url, HARD_MOVES)
    moves, stand_ins, waited = (int(now - then) for now, then in zip(after, before, strict=True))

    median, p95, p99 = run["ms"]
    holds = p95 < MOST_P95_MS and not run["errors"] and not stand_ins
    wall, web_ms = run["seconds"].pop("wall"), _cpu_ms(run, "web")
    cores = ", ".join(f"{name} {used / wall:.2f}" for name, used in run["seconds"].items())
    # The moves are counted over the ramp too, in which half as many are made.
    thought_ms = 1000 * run["seconds"]["worker"] / max(moves, 1) * (1 + RAMP_SECONDS / 2 / wall)
    print(
        f"\n{tables} tables, {(tables + 9) // 10} on Svær: {'HOLD' if holds else 'DO NOT HOLD'}",
        f"  swaps       {run['swaps'] / wall:.0f} a second; median {median} ms, p95 {p95} ms,"
        f" p99 {p99} ms",
        f"  errors      {len(run['errors'])} {' '.join(sorted(set(run['errors'])))}",
        f"  Svær        {moves} moves, {stand_ins} stand-ins, a mean wait of"
        f" {waited / max(moves, 1):.0f} ms, about {thought_ms:.0f} ms of CPU each",
        f"  strength    {measured} of {final} final rounds measured, {backlog} jobs waiting",
        f"  CPU a swap  {web_ms:.2f} ms in the web server, {web_ms / one_query_ms:.1f} times the"
        f" one-query view; {_cpu_ms(run, 'postgres'):.2f} ms in Postgres",
        f"  cores       {cores}",
        *(f"  MB {name:8} {_memory(pid)}" for name, pid in _servers(stack).items()),
        sep="\n",
        flush=True,
    )


def locust(
    stack: Stack, user: str, users: int, ramp: int, seconds: int, friends: int = 0
) -> dict[str, Any]:
    options = {
        "locustfile": Path(__file__).with_name("locustfile.py"),
        "host": f"http://127.0.0.1:{stack.port}",
        "users": users,
        "spawn-rate": users / ramp,
        "run-time": ramp + seconds,
        "friends": friends,
        "loglevel": "ERROR",
        "servers": json.dumps(_servers(stack)),
    }
    command = [sys.executable, "-m", "locust", "--headless", "--only-summary"]
    command += [*(f"--{name}={value}" for name, value in options.items()), *user.split()]
    done = subprocess.run(command, capture_output=True, text=True, timeout=ramp + seconds + 120)
    if not done.stdout:
        sys.exit(done.stderr)
    return dict(json.loads(done.stdout.splitlines()[0]))


def _backlog(stack: Stack) -> int:
    with Connection(stack.redis.url) as broker:
        return background.waiting_in(broker, "reviews")


def _servers(stack: Stack) -> dict[str, int]:
    names = ["web", "worker", "reviewer", "postgres", "redis"]
    return {name: getattr(stack, name).pid for name in names}


def _cpu_ms(run: dict[str, Any], server: str) -> float:
    return float(1000 * run["seconds"][server] / run["swaps"])


def _memory(pid: int) -> str:
    family = usage.of_family(pid, psutil.Process.memory_full_info)
    largest, shared_fairly = max(each.rss for each in family), sum(each.pss for each in family)
    return (
        f"{largest / 1e6:.0f} in the largest of {len(family)} processes (RSS),"
        f" {shared_fairly / 1e6:.0f} in all (PSS)"
    )


if __name__ == "__main__":
    main()
