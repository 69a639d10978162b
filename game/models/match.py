import uuid
from datetime import date, timedelta
from functools import cache, lru_cache
from typing import Self

from django.db import DEFAULT_DB_ALIAS, models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property

from game.ai.view import Level
from game.common import dates
from game.common.compiled_read import CompiledRead
from game.common.links import Link
from game.models.kinds import Kind, Traits
from game.models.player import Player
from game.models.seeds import SEED_LENGTH, new_seed
from game.models.status import Status
from game.models.taken_seat import TakenSeat
from game.rules import dealing

WAIT_FOR_A_PERSON = timedelta(minutes=1)  # before the others may let the computer play
SEAT_FIELDS = [field.attname for field in TakenSeat._meta.concrete_fields]


class MatchQuerySet(models.QuerySet["Match"]):
    def counted(self) -> Self:
        return self.filter(kind__in=Kind.where(lambda traits: traits.counts))

    def first_attempts(self) -> Self:
        return self.filter(is_first_attempt())

    def whole(self) -> Self:
        return self.filter(kind__in=Kind.where(lambda traits: traits.whole_match))

    def single_rounds(self) -> Self:
        return self.filter(kind__in=Kind.where(lambda traits: not traits.whole_match))

    def shared(self) -> Self:
        return self.filter(kind__in=Kind.where(lambda traits: traits.shared))

    def at_table(self, day: date | None) -> Self:
        """Those that share an address: a day's, or with None the front page."""
        kinds = Kind.where(lambda traits: traits.dated if day else traits.front_page)
        return self.filter(day=day, kind__in=kinds)


def is_first_attempt() -> Q:
    return Q(kind__in=Kind.where(lambda traits: traits.first_attempt))


class Match(models.Model):
    Kind = Kind
    Status = Status

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    # A shared match has a player of its own, which no cookie names. So it outlives its people.
    player = models.ForeignKey(Player, models.CASCADE, related_name="matches", db_index=False)
    seat = models.PositiveSmallIntegerField("plads", default=0, db_default=0)  # the player's
    kind = models.CharField("slags", max_length=8, choices=Kind, default=Kind.ORDINARY)
    level = models.CharField(
        "niveau", max_length=6, choices=[(level.value, level.danish) for level in Level]
    )
    target = models.PositiveSmallIntegerField("mål")
    seed = models.CharField("frø", max_length=SEED_LENGTH, default=new_seed)
    day = models.DateField("dag", null=True, blank=True)
    late = models.BooleanField("spillet senere", default=False)
    helped = models.BooleanField("med hjælp", default=False)
    practice_of = models.ForeignKey(
        "game.Round", models.CASCADE, null=True, blank=True, related_name="practices"
    )
    # For a practice of a puzzle's cards, which have no round: the puzzle's address.
    came_from = models.CharField(max_length=40, blank=True, default="", db_default="")

    status = models.CharField("status", max_length=8, choices=Status, default=Status.PLAYING)
    round_number = models.PositiveIntegerField("runde", default=1)
    # Every change raises `version`, and commits only if it still has the value that was read.
    version = models.PositiveIntegerField(default=0)
    # The version after the player's own last change: later ones are the computers' work.
    player_version = models.PositiveIntegerField(default=0)

    created_at = models.DateTimeField("oprettet", default=timezone.now)
    begun_at = models.DateTimeField("første bud", null=True, blank=True)
    moved_at = models.DateTimeField("seneste træk", default=timezone.now)
    finished_at = models.DateTimeField("afsluttet", null=True, blank=True)

    # Totals over the rounds that Fortryd can no longer reach. Contracts and bags are the
    # pair's; nils, bids and tricks are the player's own, the last four without nil rounds.
    score_us = models.IntegerField("spillerens point", default=0)
    score_them = models.IntegerField("modstandernes point", default=0)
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

    # Set while the turn is Svær's. The counters cover stand-in moves too.
    waiting_since = models.DateTimeField(null=True, blank=True)
    standing_in = models.BooleanField(default=False)  # Mellem made Svær's latest move
    hard_moves = models.PositiveIntegerField("træk på Svær", default=0)
    hard_wait_ms = models.PositiveBigIntegerField("samlet ventetid (ms)", default=0)
    stand_in_moves = models.PositiveIntegerField("vikartræk", default=0)

    objects = MatchQuerySet.as_manager()

    class Meta:
        verbose_name = "kamp"
        verbose_name_plural = "kampe"
        # No index covers a column that every move changes, so Postgres updates the row in place.
        indexes = [
            models.Index(fields=["player", "-created_at"], name="match_by_player"),
            models.Index(fields=["-created_at", "-id"], name="newest_match"),  # the admin's list
            models.Index(
                fields=["player", "-finished_at"],
                condition=Q(finished_at__isnull=False),
                name="ended_by_player",
            ),
            # Holds all that a day's comparison reads, in the order in which it counts.
            models.Index(
                *("day", "helped", F("score_us") - F("score_them"), "score_us", "score_them"),
                condition=Q(kind="daily", late=False, status__in=["won", "lost"]),
                name="results_by_day",
            ),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["player", "day"], condition=Q(kind="daily"), name="one_first_attempt_a_day"
            ),
            models.CheckConstraint(
                condition=Q(kind__in=Kind.where(lambda traits: traits.dated), day__isnull=False)
                | Q(kind__in=Kind.where(lambda traits: not traits.dated), day__isnull=True),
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

    @property
    def traits(self) -> Traits:
        return Kind(self.kind).traits  # type: ignore[call-arg]

    @property
    def people(self) -> dict[uuid.UUID, int]:
        """Each person's seat, by player id. Computers hold the other seats."""
        if not self.traits.shared:
            return {self.player_id: self.seat}
        return {each.player_id: each.number for each in self.company if not each.has_left}

    @property
    def seats_of_present(self) -> list[int]:
        """Those that no computer is playing."""
        if not self.traits.shared:
            return [self.seat]
        return [each.number for each in self.company if each.present]

    @cached_property
    def company(self) -> list[TakenSeat]:
        """A shared match's people, in the order in which they came. The first is the host."""
        if not self.traits.shared:
            return []
        rows = sorted(_company().all(self.pk.hex))
        return [TakenSeat.from_db(DEFAULT_DB_ALIAS, SEAT_FIELDS, row) for row in rows]

    def seat_of(self, player_id: uuid.UUID) -> TakenSeat | None:
        """After a merge a player can have two, and has then left at least one."""
        own = (each for each in self.company if each.player_id == player_id)
        return min(own, key=lambda each: (each.has_left, not each.played), default=None)

    def forget_company(self) -> None:
        vars(self).pop("company", None)

    @property
    def stored(self) -> bool:
        """False for a table that is dealt and shown, but that nobody has touched."""
        return not self._state.adding

    @property
    def playing(self) -> bool:
        return self.status == self.Status.PLAYING

    @property
    def is_late(self) -> bool:
        """The first bid settles `late`. Until then, midnight can still make it so."""
        return self.late or bool(self.day and not self.begun_at and self.day < dates.today())

    @property
    def is_practice(self) -> bool:
        """Released. The site itself asks `traits`."""
        return self.kind == self.Kind.PRACTICE

    @property
    def origin(self) -> Link | None:
        """Where a practice leads back to."""
        if self.practice_of:
            return Link("Til kampen", _address(self.practice_of.match_id))
        return Link("Til opgaven", self.came_from) if self.came_from else None

    @property
    def fingerprint(self) -> str:
        return dealing.fingerprint(self.seed)

    @property
    def revealed_seed(self) -> str | None:
        """The seed, once it can deal no card that anybody has yet to play for a result."""
        if self.playing or not self.traits.whole_match or (self.day and self.day >= dates.today()):
            return None
        return self.seed


@cache
def _company() -> CompiledRead:
    seats = TakenSeat.objects.filter(match_id=uuid.UUID(int=0))
    return CompiledRead(seats.values_list(*SEAT_FIELDS))


@lru_cache(maxsize=4096)  # every move asks for it
def _address(match_id: uuid.UUID) -> str:
    return reverse("game:match", args=[match_id])
