from collections.abc import Callable
from datetime import date
from typing import Self

from django.apps import apps
from django.db import models
from django.db.models import OuterRef, Q, Subquery
from django.db.models.lookups import Exact, IsNull
from django.utils import timezone

from game.models.kinds import MatchKind, Traits
from game.models.player import Player
from game.models.status import PLAYED_OUT, Status

LONGEST_NAME = 16
NAME_COLUMN = 20  # a name that another has already is given a number
TOTALS = (
    *("score_us", "score_them", "rounds_played", "contracts_bid", "contracts_made", "bags_taken"),
    *("nils_bid", "nils_made", "tricks_bid", "tricks_taken", "rounds_under_bid", "rounds_over_bid"),
)


def of_match(field: str) -> Subquery:
    """A field of each seat's match. For a join, Postgres would read everybody's matches."""
    matches = apps.get_model("game", "Match").objects
    return Subquery(matches.filter(pk=OuterRef("match")).values(field))


class SeatQuerySet(models.QuerySet["TakenSeat"]):
    def of_kinds(self, wanted: Callable[[Traits], bool]) -> Self:
        return self.filter(kind__in=MatchKind.where(wanted))

    def counted(self) -> Self:
        return self.of_kinds(lambda traits: traits.counts).filter(by_house_rules=False)

    def shared(self) -> Self:
        return self.of_kinds(lambda traits: traits.shared)

    def with_new_cards(self) -> Self:
        """The seats where the person has played with cards that they had not seen before."""
        return self.of_kinds(lambda traits: traits.new_cards).filter(played=True)

    def first_attempts(self) -> Self:
        return self.filter(attempt_day__isnull=False)

    def at_table(self, day: date | None) -> Self:
        """The seats in the matches at one address: a day's, or with None the front page."""
        if day is None:
            return self.of_kinds(lambda traits: traits.front_page)
        return self.of_kinds(lambda traits: traits.dated).filter(Exact(of_match("day"), day))

    def viewable(self) -> Self:
        return self.filter(Q(left_in=None) | IsNull(of_match("finished_at"), False))


class TakenSeat(models.Model):
    """A person's seat in a match, alone or among friends, with their result and totals."""

    match = models.ForeignKey("game.Match", models.CASCADE, related_name="taken_seats")
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.CASCADE, related_name="taken_seats", db_index=False)
    taken_at = models.DateTimeField(default=timezone.now)
    round_number = models.PositiveIntegerField(default=1)  # that the person has gone on to
    played = models.BooleanField(default=False)  # they have made a move themselves
    # The match's own, so that a long history is read with no join.
    # The level and the help come at its end.
    kind = models.CharField(max_length=8)
    by_house_rules = models.BooleanField(default=False, db_default=False)
    level = models.CharField(max_length=6, blank=True)
    helped = models.BooleanField(default=False, db_default=False)
    attempt_day = models.DateField(null=True, blank=True)  # whose first attempt this is

    # As the match ends for the person's pair. One who leaves has given up there and then.
    status = models.CharField(max_length=8, choices=Status, default=Status.PLAYING)
    finished_at = models.DateTimeField(null=True, blank=True)

    # Totals over the rounds that Fortryd can no longer reach. Contracts and bags are the
    # pair's; nils, bids and tricks are the seat's own, the last four without nil rounds.
    score_us = models.IntegerField(default=0)
    score_them = models.IntegerField(default=0)
    rounds_played = models.PositiveIntegerField(default=0)
    contracts_bid = models.PositiveIntegerField(default=0)
    contracts_made = models.PositiveIntegerField(default=0)
    bags_taken = models.PositiveIntegerField(default=0)
    nils_bid = models.PositiveIntegerField(default=0)
    nils_made = models.PositiveIntegerField(default=0)
    tricks_bid = models.PositiveIntegerField(default=0)
    tricks_taken = models.PositiveIntegerField(default=0)
    rounds_under_bid = models.PositiveIntegerField(default=0)
    rounds_over_bid = models.PositiveIntegerField(default=0)

    # What friends at the table see. A change of these raises the match's version.
    name = models.CharField(max_length=NAME_COLUMN, blank=True)
    away = models.BooleanField(default=False)  # the computer plays until the person returns
    joined_in = models.PositiveIntegerField(default=1, db_default=1)  # the person's first round
    # The first round that the person did not see out, once they have left.
    left_in = models.PositiveIntegerField(null=True, blank=True)
    given_away = models.BooleanField(default=False, db_default=False)  # to another browser
    # A round that the computer plays unseen, since one of the person's browsers has had another
    # hand in it.
    sits_out = models.PositiveIntegerField(null=True, blank=True)
    wants_rematch = models.BooleanField(default=False)
    phrase = models.CharField(max_length=20, blank=True)  # the latest
    said_at = models.DateTimeField(null=True, blank=True)  # the phrase, the coming or the leaving

    # The person is looking until then, and gets no push message. None: they have asked for none.
    quiet_until = models.DateTimeField(null=True, blank=True)
    pushed_for = models.CharField(max_length=20, blank=True, db_default="")  # the latest's cause

    objects = SeatQuerySet.as_manager()

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["player", "-finished_at"], name="seat_by_player")]
        constraints = [
            models.UniqueConstraint(
                fields=["match", "number"], condition=Q(left_in=None), name="one_person_a_seat"
            ),
            models.UniqueConstraint(
                fields=["match", "player"], condition=Q(left_in=None), name="one_seat_a_person"
            ),
            models.UniqueConstraint(fields=["attempt_day", "player"], name="one_attempt_a_day"),
        ]

    def __str__(self) -> str:
        return f"Plads {self.number}"

    @property
    def playing(self) -> bool:
        return self.status == Status.PLAYING

    @property
    def played_out(self) -> bool:
        return self.status in PLAYED_OUT

    @property
    def margin(self) -> int:
        return self.score_us - self.score_them

    @property
    def has_left(self) -> bool:
        return self.left_in is not None

    @property
    def present(self) -> bool:
        return not (self.away or self.has_left)

    @property
    def viewable(self) -> bool:
        """Whether the person may see the seat's hand. One who has left may when it has ended."""
        return not ((self.has_left or self.sitting_out) and self.match.playing)

    @property
    def sitting_out(self) -> bool:
        return self.sits_out == self.match.round_number

    def moved_in(self, round_number: int) -> bool:
        """Whether the moves that a person chose in this seat, in that round, are this person's."""
        held = [e for e in self.match.seats if e.number == self.number and e.sat_in(round_number)]
        # A seat that was taken back spans the rounds of the later one who had it meanwhile.
        return not held or held[-1].player_id == self.player_id

    def sat_in(self, round_number: int) -> bool:
        return self.joined_in <= round_number < (self.left_in or round_number + 1)
