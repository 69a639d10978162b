"""`python -m tests.stack.stored_data NAME` saves a small database as this release stores it.

Run it once for each release, and leave the older files as they are.
"""

import os
import sys
import tempfile
from datetime import date
from pathlib import Path
from uuid import uuid4

import django
from django.core.management import call_command
from django.db import connection

from tests.commands import KEY

RELEASES = Path(__file__).with_name("releases")
DAY = date(2026, 6, 1)


def play():
    """A finished daily match with a reviewed round, and a match under way. Gives the cookie."""
    from game.review.models import Analysis
    from game.review.services import analyse_round
    from game.services import dealing, play
    from tests import matches

    player_id = uuid4()
    last = matches.play_match(dealing.first_attempt(player_id, DAY))
    first = last.match.rounds.get(number=1)
    analyse_round(Analysis.objects.create(round=first, match=last.match).pk)

    round = matches.play_round(matches.opening(player_id, target=500))
    round = play.next_round(round, round.match.version)
    while len(round.state.hand(0)) > 2:
        play.make_move(round, matches.medium(round), round.match.version)
    return matches.player_cookie(player_id)


def main(name):
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(SPADES_DATA_DIR=folder, SPADES_SECRET_KEY=KEY, DATABASE_URL="")
        django.setup()
        call_command("migrate", verbosity=0)
        cookie = "=".join(play())
        # The help texts are most of a new database, and one of each kind is enough.
        for table in connection.introspection.table_names():
            if table.startswith("content_"):
                connection.connection.execute(f"DELETE FROM {table} WHERE id > 1")
        lines = [f"-- {cookie}", *connection.connection.iterdump()]
    (RELEASES / f"{name}.sql").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main(sys.argv[1])
