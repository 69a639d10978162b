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
    """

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
    def of(cls, player_id: uuid.UUID) -> Self:
        return cls(cls.digests(player_id)[0])

    @classmethod
    def marks_of(cls, player_id: uuid.UUID) -> "models.QuerySet[ForgottenPlayer]":
        return cls._default_manager.filter(pk__in=cls.digests(player_id))
