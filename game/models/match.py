import uuid
from datetime import timedelta
from functools import lru_cache
from typing import Any, Self

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property

from game.ai.view import Level
from game.common import dates
from game.common.links import Link
from game.models.kinds import MatchKind, Traits
from game.models.player import Player
from game.models.seeds import SEED_LENGTH, new_seed
from game.models.status import Status
from game.models.taken_seat import TakenSeat
from game.rules import dealing
from game.rules.rule_set import LONGEST_TEXT, RuleSet

WAIT_FOR_A_PERSON = timedelta(minutes=1)  # before the others may let the computer play


class Match(models.Model):
    """Rounds that are played to a target. It belongs to nobody: people have seats in it."""

    Kind = MatchKind
    Status = Status

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    players = models.ManyToManyField(Player, through=TakenSeat, related_name="matches")
    kind = models.CharField("slags", max_length=8, choices=MatchKind, default=MatchKind.ORDINARY)
    level = models.CharField(
        "niveau", max_length=6, choices=[(level.value, level.danish) for level in Level]
    )
    target = models.PositiveSmallIntegerField("mål")
    house_rules = models.CharField(max_length=LONGEST_TEXT, blank=True, default="", db_default="")
    seed = models.CharField("frø", max_length=SEED_LENGTH, default=new_seed)
    day = models.DateField("dag", null=True, blank=True)
    late = models.BooleanField("spillet senere", default=False)
    helped = models.BooleanField("med hjælp", default=False)
    practice_of = models.ForeignKey(
        "game.Round", models.CASCADE, null=True, blank=True, related_name="practices"
    )
    # The address of the puzzle or the mistake that a practice was taken up from.
    came_from = models.CharField(max_length=40, blank=True, default="", db_default="")

    # For pair 0, like the scores of a round.
    status = models.CharField("status", max_length=8, choices=Status, default=Status.PLAYING)
    round_number = models.PositiveIntegerField("runde", default=1)
    # Every change raises `version`, and commits only if it still has the value that was read.
    version = models.PositiveIntegerField(default=0)
    # The version after a person's last change: later ones are the computers' work.
    player_version = models.PositiveIntegerField(default=0)

    created_at = models.DateTimeField("oprettet", default=timezone.now)
    begun_at = models.DateTimeField("første bud", null=True, blank=True)
    moved_at = models.DateTimeField("seneste træk", default=timezone.now)
    finished_at = models.DateTimeField("afsluttet", null=True, blank=True)

    # How many browsers wait for an answer to Det er mig, or for a computer's seat.
    open_claims = models.PositiveSmallIntegerField(default=0, db_default=0)

    # Set while the turn is Svær's. The counters cover stand-in moves too.
    waiting_since = models.DateTimeField(null=True, blank=True)
    standing_in = models.BooleanField(default=False)  # Mellem made Svær's latest move
    hard_moves = models.PositiveIntegerField("træk på Svær", default=0)
    hard_wait_ms = models.PositiveBigIntegerField("samlet ventetid (ms)", default=0)
    stand_in_moves = models.PositiveIntegerField("vikartræk", default=0)

    class Meta:
        verbose_name = "kamp"
        verbose_name_plural = "kampe"
        # No index covers a column that every move changes, so Postgres updates the row in place.
        indexes = [
            models.Index(fields=["-created_at", "-id"], name="newest_match"),  # the admin's list
        ]
        constraints = [
            models.CheckConstraint(
                condition=Q(
                    kind__in=MatchKind.where(lambda traits: traits.dated), day__isnull=False
                )
                | Q(kind__in=MatchKind.where(lambda traits: not traits.dated), day__isnull=True),
                name="only_daily_matches_have_a_day",
            ),
            models.CheckConstraint(
                condition=Q(status="playing", finished_at__isnull=True)
                | (~Q(status="playing") & Q(finished_at__isnull=False)),
                name="ended_matches_have_an_end",
            ),
        ]

    def __str__(self) -> str:
        return str(self.id)

    def get_absolute_url(self) -> str:
        return _address(self.id)

    @classmethod
    def for_player(cls, player_id: uuid.UUID, seat: int = 0, **terms: Any) -> Self:
        """A new match with one person in it. Nothing is stored yet."""
        match = cls(**terms)
        own = TakenSeat(match=match, kind=match.kind, number=seat, player_id=player_id)
        own.round_number, own.by_house_rules = match.round_number, bool(match.house_rules)
        own.attempt_day = match.day if match.traits.first_attempt else None
        match.seats = [own]
        return match

    @property
    def traits(self) -> Traits:
        return MatchKind(self.kind).traits  # type: ignore[call-arg]

    @property
    def rules(self) -> RuleSet:
        return RuleSet.parse(self.house_rules)

    @property
    def goal(self) -> str:
        """The match's length and rules in words, as in "til 500", to follow "Kamp" or the level."""
        goal = f"over {self.rules.rounds} runder" if self.rules.rounds else f"til {self.target}"
        return f"{goal} med husregler" if self.house_rules else goal

    @cached_property
    def seats(self) -> list[TakenSeat]:
        """The people's seats, in the order in which they came. Computers hold the others."""
        return sorted(self.taken_seats.all(), key=lambda seat: seat.pk)

    @property
    def host(self) -> TakenSeat:
        """The seat of the person who has sat longest, who may be the only one."""
        return self.seats[0]

    @property
    def people(self) -> dict[uuid.UUID, int]:
        """The seat of each person who has not left, by player id."""
        return {each.player_id: each.number for each in self.seats if not each.has_left}

    @property
    def seats_of_present(self) -> list[int]:
        """The numbers of the seats that no computer is playing."""
        return [each.number for each in self.seats if each.present]

    def holder_of(self, number: int) -> TakenSeat | None:
        return next((e for e in self.seats if e.number == number and not e.has_left), None)

    def seat_of(self, player_id: uuid.UUID) -> TakenSeat | None:
        """The player's seat, if any: the one that they still hold, or else one that they left."""
        # After a merge a player can have two, and has then left at least one.
        own = (each for each in self.seats if each.player_id == player_id)
        return min(own, key=lambda each: (each.has_left, not each.played), default=None)

    def reread_seats(self) -> None:
        self.seats = list(self.taken_seats.order_by("pk"))

    @property
    def stored(self) -> bool:
        """Whether it has a row. A table that is dealt and shown, but untouched, has none."""
        return not self._state.adding

    @property
    def playing(self) -> bool:
        return self.status == self.Status.PLAYING

    @property
    def in_the_lobby(self) -> bool:
        """Whether people can still change seats, so that nobody may see a card."""
        return self.traits.shared and not self.begun_at

    @property
    def is_late(self) -> bool:
        """Whether a day's match counts as played after its day."""
        # The first bid settles `late`. Until then, midnight can still make it so.
        return self.late or bool(self.day and not self.begun_at and self.day < dates.today())

    @property
    def origin(self) -> Link | None:
        """Where a practice leads back to."""
        if self.came_from:
            return Link("Til fejlen" if self.practice_of else "Til opgaven", self.came_from)
        return Link("Til kampen", _address(self.practice_of.match_id)) if self.practice_of else None

    @property
    def mark(self) -> str:
        """How a day's match differs from a first attempt on its day."""
        if self.traits.dated and not self.traits.counts:
            return "øvelse"
        return "spillet senere" if self.late else ""

    @property
    def fingerprint(self) -> str:
        return dealing.fingerprint(self.seed)

    @property
    def revealed_seed(self) -> str | None:
        """The seed, once it can deal no card that anybody has yet to play for a result."""
        if self.playing or not self.traits.whole_match or (self.day and self.day >= dates.today()):
            return None
        return self.seed


@lru_cache(maxsize=4096)  # every move asks for it
def _address(match_id: uuid.UUID) -> str:
    return reverse("game:match", args=[match_id])
