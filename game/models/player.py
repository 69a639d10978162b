import uuid
from typing import Self

from django.db import models
from django.utils import timezone

from game.common import dates, keyed


class Player(models.Model):
    """A person, known only by a cookie. The row comes with the first write."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    created_at = models.DateTimeField("oprettet", default=timezone.now)
    seen_at = models.DateTimeField("seneste besøg", null=True, blank=True)  # to within hours
    key_offered = models.BooleanField(default=False, db_default=False, editable=False)
    # The keys of the milestones that the player has been told of, with spaces between.
    milestones = models.TextField(default="", db_default="", editable=False)
    # Those that the player has left, to shut other browsers out. A backup may still have them.
    former_ids = models.TextField(default="", db_default="", editable=False)
    # Set when the matches have gone to another player. The row stays for the browsers that
    # still hold its cookie, and always points at a player who has not been merged.
    merged_into = models.ForeignKey(
        "self",
        models.CASCADE,
        verbose_name="lagt sammen med",
        null=True,
        editable=False,
        related_name="former_selves",
    )

    class Meta:
        verbose_name = "spiller"
        verbose_name_plural = "spillere"

    def __str__(self) -> str:
        return str(self.id)


class ForgottenPlayer(models.Model):
    """A deleted player's id, as a keyed hash, for as long as a browser may still hold its cookie.

    The first match follows from the id, so that cookie would be dealt cards that it has seen.
    An id that a player has left, to shut other browsers out, has a mark that begins with SHUT_OUT.
    """

    SHUT_OUT = "-"

    digest = models.CharField(primary_key=True, max_length=64)
    day = models.DateField(default=dates.today)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.digest

    @staticmethod
    def digests(player_id: uuid.UUID) -> list[str]:
        return keyed.digests("game.forgotten", player_id.hex)

    @classmethod
    def of(cls, player_id: uuid.UUID, *, shut_out: bool = False) -> Self:
        digest = cls.digests(player_id)[0]
        return cls(cls.SHUT_OUT + digest[1:] if shut_out else digest)

    @classmethod
    def marks_of(cls, player_id: uuid.UUID) -> "models.QuerySet[ForgottenPlayer]":
        digests = cls.digests(player_id)
        shut_out = [cls.SHUT_OUT + each[1:] for each in digests]
        return cls._default_manager.filter(pk__in=digests + shut_out)
