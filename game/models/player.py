import uuid

from django.db import models
from django.utils import timezone


class Player(models.Model):
    """The owner of some matches, known only by a cookie. The row comes with the first write."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    created_at = models.DateTimeField("oprettet", default=timezone.now)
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
