"""Invitations and circles. The seats of a shared match are the game's own, as `TakenSeat`."""

import uuid

from django.db import models
from django.urls import reverse
from django.utils import timezone

from game.models import Match, Player
from game.models.taken_seat import NAME_COLUMN

LONGEST_CIRCLE_NAME = 30


def new_invitation() -> str:
    """122 random bits, in the shape of an id, which the log masks."""
    return uuid.uuid4().hex


class SharedTable(models.Model):
    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="+")
    # It passes on to the rematch, so one link leads to the table for as long as it is played at.
    invitation = models.CharField(max_length=32, unique=True, default=new_invitation)
    rematch = models.OneToOneField(Match, models.SET_NULL, null=True, related_name="+")

    class Meta:
        default_permissions = ()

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


class Member(models.Model):
    """The one who has been in the circle longest has the founder's rights."""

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
