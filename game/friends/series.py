"""The matches that have been played behind one link."""

from typing import NamedTuple

from django.db.models import Count, Max, Q

from game.friends.models import SharedTable
from game.models import Pov, TakenSeat
from game.models.queries import current_round
from game.models.status import PLAYED_OUT, Status
from game.rules.names import name_at
from game.rules.seats import partner_of

MOST_LISTED = 8


class Series(NamedTuple):
    winners: str  # of the latest match that was played out
    scores: tuple[int, int]  # theirs first
    matches: int
    wins: list[tuple[str, int]]  # by person, most first


def newest(invitation: str) -> SharedTable | None:
    return SharedTable.objects.filter(invitation=invitation).order_by("number").last()


def score_of(invitation: str) -> Series | None:
    """The score of the matches behind a link. None until one has been played out."""
    played = SharedTable.objects.filter(invitation=invitation, match__status__in=PLAYED_OUT)
    last = played.order_by("number").last()
    if (round := current_round(last.pk) if last else None) is None:
        return None
    winner = 0 if round.match.status == Status.WON else 1
    nicknames = {each.number: each.name for each in round.match.seats if not each.has_left}
    names = (name_at(seat, nicknames) for seat in (winner, partner_of(winner)))
    seats = TakenSeat.objects.filter(match__in=played.values("pk"), status__in=PLAYED_OUT)
    people = seats.values("player").annotate(
        wins=Count("pk", filter=Q(status=Status.WON)), latest=Max("pk")
    )
    wins = dict(people.order_by("-wins", "latest").values_list("latest", "wins")[:MOST_LISTED])
    named = dict(seats.filter(pk__in=wins).values_list("pk", "name"))
    return Series(
        " og ".join(names),
        Pov(round, winner).standing_after.scores,
        played.count(),
        [(named[pk], count) for pk, count in wins.items() if pk in named],
    )
