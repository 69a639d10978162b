"""A player's matches as CSV for Danish Excel: a byte order mark, semicolons, decimal commas.

Every cell is a number, a date, an id or one of our own words, so none can be a formula.
"""

import csv
from collections.abc import Callable, Iterable
from io import StringIO

from django.utils import timezone

from game.ai.view import Level
from game.models import Match
from stats.totals import average

KINDS = {str(kind): kind.label for kind in Match.Kind}
STATUSES = dict(Match.Status.choices)


def _yes_or_no(flag: bool) -> str:
    return "ja" if flag else "nej"


def _decimal(number: float | None) -> str:
    return "" if number is None else f"{number:.2f}".replace(".", ",")


COLUMNS: dict[str, Callable[[Match], object]] = {
    "Afsluttet": lambda match: f"{timezone.localtime(match.finished_at):%d-%m-%Y %H:%M}",
    "Slags": lambda match: KINDS[match.kind],
    "Dag": lambda match: f"{match.day:%d-%m-%Y}" if match.day else "",
    "Niveau": lambda match: Level(match.level).danish,
    "Mål": lambda match: match.target,
    "Resultat": lambda match: STATUSES[match.status],
    "Jeres point": lambda match: match.score_us,
    "Modstandernes point": lambda match: match.score_them,
    "Med hjælp": lambda match: _yes_or_no(match.helped),
    "Spillet senere": lambda match: _yes_or_no(match.late),
    "Runder": lambda match: match.rounds_played,
    "Kontrakter": lambda match: match.contracts_bid,
    "Klarede kontrakter": lambda match: match.contracts_made,
    "Dine nulbud": lambda match: match.nils_bid,
    "Klarede nulbud": lambda match: match.nils_made,
    "Poser": lambda match: match.bags_taken,
    "Poser pr. runde": lambda match: _decimal(average(match.bags_taken, match.rounds_played)),
    "Stik, du bød": lambda match: match.tricks_bid,
    "Stik, du tog (uden nulrunder)": lambda match: match.tricks_taken,
    "Kamp-id": lambda match: match.id,
}


def as_csv(matches: Iterable[Match]) -> bytes:
    text = StringIO()
    writer = csv.writer(text, delimiter=";")
    writer.writerow(COLUMNS)
    writer.writerows([cell(match) for cell in COLUMNS.values()] for match in matches)
    return text.getvalue().encode("utf-8-sig")
