"""Spades on the web, in Danish. Settings come from the environment."""

import argparse
import os
import sys

from django.core.management import execute_from_command_line

from spades_site.environment import CannotStart


def main() -> None:
    if sys.platform == "win32":
        raise CannotStart("The servers need Linux or macOS. On Windows, run Spades in WSL.")
    from spades_site.command import stack, web, worker  # which Windows cannot import

    if sys.argv[1:2] == ["manage"]:
        return execute_from_command_line(["spades manage", *sys.argv[2:]])

    parser = argparse.ArgumentParser(prog="spades", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("run", help="migrate the database and serve the site")
    working = commands.add_parser("worker", help="make Svær's moves, for a site with REDIS_URL")
    working.add_argument("--reviews", action="store_true", help="analyse finished rounds instead")
    commands.add_parser("stack", help="serve the site on a private Postgres, Redis and workers")
    commands.add_parser("manage", help="run a management command; `spades manage help` lists them")
    chosen = parser.parse_args()

    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy would start a thread a core
    try:
        if chosen.command == "run":
            web.run()
        elif chosen.command == "worker":
            worker.run(reviews=chosen.reviews)
        else:
            stack.run()
    except KeyboardInterrupt:
        print()
