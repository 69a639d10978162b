"""How long tables wait while a part is broken or sick. tests/stack runs the same faults."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from harness import faults, sickness
from harness.faults import Outcome
from harness.sickness import Seen
from harness.stacks import SingleServer, full_stack


def main() -> None:
    print(f"{'fault':30} {'longest wait':>12} {'Svær back':>11} {'stand-ins':>10} {'moves':>6}")
    with full_stack() as stack:
        for fault in faults.FAULTS:
            _report(fault.__name__, faults.play_through(stack, fault))
        _report("postgres_restarted", faults.postgres_restarted(stack))
    with _single_server() as server:
        _report("make_run_killed", faults.make_run_killed(server))

    print(
        f"\n{'sickness':24} {'/healthz':10} {'slowest':>8} {'play back':>10} {'moves':>6}  answers"
    )
    with full_stack() as stack:
        for each in sickness.ON_POSTGRES:
            seen = sickness.play_through(stack.port, stack.postgres.url, each(stack))
            _report_sickness(each.__name__, seen)
    with _single_server() as server:
        full = sickness.sqlite_out_of_space(server)
        seen = sickness.play_through(server.port, server.database, full)
        _report_sickness("sqlite_out_of_space", seen)


@contextmanager
def _single_server() -> Iterator[SingleServer]:
    with tempfile.TemporaryDirectory() as folder, SingleServer(Path(folder)).serving() as server:
        yield server


def _report(name: str, outcome: Outcome) -> None:
    print(
        f"{name.replace('_', ' '):30} {outcome.longest_wait:10.1f} s {outcome.back_after:9.1f} s"
        f" {outcome.stand_ins:10} {outcome.moves:6}",
        flush=True,
    )


def _report_sickness(name: str, seen: Seen) -> None:
    answers = ", ".join(f"{count} × {status}" for status, count in sorted(seen.answers.items()))
    print(
        f"{name.replace('_', ' '):24} {seen.health:10} {seen.slowest:6.1f} s"
        f" {seen.back_after:8.1f} s {seen.moves:6}  {answers}",
        flush=True,
    )


if __name__ == "__main__":
    main()
