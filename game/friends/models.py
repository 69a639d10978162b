"""Tables' links, circles, claims and push messages. The seats are the game's own `TakenSeat`."""

import secrets
import uuid
from datetime import timedelta
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone

from game.models import Match, Player, TakenSeat
from game.models.match import WAIT_FOR_A_PERSON
from game.models.taken_seat import NAME_COLUMN

LONGEST_CIRCLE_NAME = 30
CLAIMS_LAST = timedelta(days=7)


def new_invitation() -> str:
    """A link's secret: 122 random bits, in the shape of an id, which the log masks."""
    return uuid.uuid4().hex


def new_mark() -> str:
    return str(1000 + secrets.randbelow(9000))


class SharedTable(models.Model):
    """A match behind a link. Its rematches have the same link, which leads to the newest."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="table")
    invitation = models.CharField(max_length=32, default=new_invitation)
    number = models.PositiveIntegerField(default=1, db_default=1)  # in the series
    circle = models.ForeignKey("Circle", models.SET_NULL, null=True, related_name="tables")
    removed = models.ManyToManyField(Player, related_name="+")  # by the host, before Start

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["invitation", "number"], name="one_match_a_number")
        ]

    def __str__(self) -> str:
        return str(self.match_id)

    def get_absolute_url(self) -> str:
        return reverse("friends:table", args=[self.invitation])


class Circle(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=LONGEST_CIRCLE_NAME)
    invitation = models.CharField(max_length=32, unique=True, default=new_invitation)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.id)

    def get_absolute_url(self) -> str:
        return reverse("friends:circle", args=[self.id])


class OldLink(models.Model):
    """A circle's link that has been renewed. It still leads the members to their circle."""

    invitation = models.CharField(primary_key=True, max_length=32)
    circle = models.ForeignKey(Circle, models.CASCADE, related_name="old_links")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.circle_id)


class Member(models.Model):
    """A player in a circle. The one who has been in it longest has the founder's rights."""

    circle = models.ForeignKey(Circle, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    name = models.CharField(max_length=NAME_COLUMN)
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["circle", "player"], name="one_membership_a_circle")
        ]

    def __str__(self) -> str:
        return f"Medlem {self.pk}"


class ClaimQuerySet(models.QuerySet["Claim"]):
    def current(self) -> Self:
        """The claims that the asking browser is still told of."""
        return self.exclude(state=Claim.State.GIVEN).exclude(pk__in=Claim.objects.expired())

    def asked(self) -> Self:
        return self.filter(state=Claim.State.ASKED, asked_at__gte=timezone.now() - CLAIMS_LAST)

    def expired(self) -> Self:
        old = self.filter(asked_at__lt=timezone.now() - CLAIMS_LAST)
        return old.filter(state__in=(Claim.State.ASKED, Claim.State.REFUSED))


class Claim(models.Model):
    """A browser's Det er mig about a seat or a member, or its wish for a computer's seat."""

    class State(models.TextChoices):
        ASKED = "asked"
        REFUSED = "refused"
        PROMISED = "promised"  # a friend has given the seat, from the next deal
        GIVEN = "given"  # kept, so that `former` can take the seat back

    player = models.ForeignKey(Player, models.CASCADE, related_name="claims")  # who asks
    table = models.ForeignKey(SharedTable, models.CASCADE, null=True, related_name="claims")
    seat = models.ForeignKey(TakenSeat, models.CASCADE, null=True, related_name="claims")
    member = models.ForeignKey(Member, models.CASCADE, null=True, related_name="claims")
    # A latecomer's, who claims no person's seat.
    number = models.PositiveSmallIntegerField(null=True)
    name = models.CharField(max_length=NAME_COLUMN, blank=True)

    mark = models.CharField(max_length=4, default=new_mark)  # both browsers show it
    asked_at = models.DateTimeField(default=timezone.now)
    state = models.CharField(max_length=8, choices=State, default=State.ASKED)
    former = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")

    objects = ClaimQuerySet.as_manager()

    class Meta:
        default_permissions = ()
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Anmodning {self.pk}"

    @property
    def claimed(self) -> TakenSeat | Member | None:
        return self.seat or self.member

    @property
    def can_be_given(self) -> bool:
        """Whether a friend may give the seat: a person's only after a minute for them to answer."""
        silent = timezone.now() - self.asked_at >= WAIT_FOR_A_PERSON
        return self.table_id is not None and (self.seat_id is None or silent)


class PushKey(models.Model):
    """The site's VAPID key. There is one row, so that a backup holds it with the subscriptions."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    private = models.TextField()  # PEM
    public = models.CharField(max_length=100)  # as a browser takes it

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.public


class Subscription(models.Model):
    """A browser that has asked for push messages about its player's tables."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="subscriptions")
    browser = models.CharField(max_length=64)  # a keyed hash of its CSRF cookie
    endpoint = models.CharField(max_length=1000, unique=True)
    p256dh = models.CharField(max_length=100)
    auth = models.CharField(max_length=30)
    site = models.CharField(max_length=255)  # our own host, which the service is given as contact
    made_at = models.DateTimeField(default=timezone.now)
    resting_until = models.DateTimeField(null=True, blank=True)  # after the service's 429

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Tilmelding {self.pk}"
