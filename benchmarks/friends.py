"""Shared tables of four people beside ordinary tables, on the stack of `benchmarks.load`."""

import argparse

from benchmarks.load import MOST_P95_MS, RAMP_SECONDS, locust
from harness.stacks import full_stack

MOST_SEEN_MS = 700


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=int, default=50, help="tables of four people")
    parser.add_argument("--ordinary", type=int, default=100, help="tables of one")
    parser.add_argument("--seconds", type=int, default=100, help="measured, after the ramp")
    chosen = parser.parse_args()
    people = 4 * chosen.shared
    with full_stack(DJANGO_SETTINGS_MODULE="benchmarks.settings") as stack:
        users = people + chosen.ordinary
        run = locust(stack, "Table AtSharedTable", users, RAMP_SECONDS, chosen.seconds, people)
    wall = run["seconds"].pop("wall")
    holds = run["ms"][1] < MOST_P95_MS and run["seen_ms"][1] < MOST_SEEN_MS and not run["errors"]
    spread = "median {} ms, p95 {} ms, p99 {} ms".format
    cores = ", ".join(f"{name} {used / wall:.2f}" for name, used in run["seconds"].items())
    print(
        f"{chosen.shared} shared and {chosen.ordinary} ordinary tables:"
        f" {'HOLD' if holds else 'DO NOT HOLD'}",
        f"  swaps          {run['swaps'] / wall:.0f} a second; {spread(*run['ms'])}",
        f"  held looks     {run['held'] / wall:.0f} a second",
        f"  no news        {run['no_news'] / wall:.0f} a second",
        f"  a friend's move {run['seen'] / wall:.0f} seen a second; {spread(*run['seen_ms'])}",
        f"  errors         {len(run['errors'])} {' '.join(sorted(set(run['errors'])))}",
        f"  cores          {cores}",
        sep="\n",
    )


if __name__ == "__main__":
    main()
