"""A player's matches as CSV for Danish Excel: a byte order mark, semicolons, decimal commas.

Every cell is a number, a date, an id or one of our own words, so none can be a formula.
"""

import csv
from collections.abc import Callable, Iterable
from io import StringIO

from django.utils import timezone

from game.ai.view import Level
from game.models import Match, TakenSeat
from stats.totals import average

KINDS = {str(kind): kind.label for kind in Match.Kind}
STATUSES = dict(Match.Status.choices)


def _yes_or_no(flag: bool) -> str:
    return "ja" if flag else "nej"


def _decimal(number: float | None) -> str:
    return "" if number is None else f"{number:.2f}".replace(".", ",")


COLUMNS: dict[str, Callable[[TakenSeat], object]] = {
    "Afsluttet": lambda seat: f"{timezone.localtime(seat.finished_at):%d-%m-%Y %H:%M}",
    "Slags": lambda seat: KINDS[seat.match.kind] + " med husregler" * seat.by_house_rules,
    "Dag": lambda seat: f"{seat.match.day:%d-%m-%Y}" if seat.match.day else "",
    "Niveau": lambda seat: Level(seat.match.level).danish,
    "Mål": lambda seat: "" if seat.match.rules.rounds else seat.match.target,
    "Resultat": lambda seat: STATUSES[seat.status],
    "Jeres point": lambda seat: seat.score_us,
    "Modstandernes point": lambda seat: seat.score_them,
    "Med hjælp": lambda seat: _yes_or_no(seat.match.helped),
    "Spillet senere": lambda seat: _yes_or_no(seat.match.late),
    "Runder": lambda seat: seat.rounds_played,
    "Kontrakter": lambda seat: seat.contracts_bid,
    "Klarede kontrakter": lambda seat: seat.contracts_made,
    "Dine nulbud": lambda seat: seat.nils_bid,
    "Klarede nulbud": lambda seat: seat.nils_made,
    "Poser": lambda seat: seat.bags_taken,
    "Poser pr. runde": lambda seat: _decimal(average(seat.bags_taken, seat.rounds_played)),
    "Stik, du bød": lambda seat: seat.tricks_bid,
    "Stik, du tog (uden nulrunder)": lambda seat: seat.tricks_taken,
    "Kamp-id": lambda seat: seat.match.id,
}


def as_csv(seats: Iterable[TakenSeat]) -> bytes:
    text = StringIO()
    writer = csv.writer(text, delimiter=";")
    writer.writerow(COLUMNS)
    writer.writerows([cell(seat) for cell in COLUMNS.values()] for seat in seats)
    return text.getvalue().encode("utf-8-sig")
