import secrets

from django.db import models
from django.utils import timezone

from game.models import Player
from spades_site.privacy import codes


def new_secret() -> str:
    """128 random bits, in the shape of an id, which the log masks."""
    return secrets.token_hex(16)


class TransferCode(models.Model):
    """A player's newest code for another browser. Only a keyed hash of the code is kept."""

    player = models.OneToOneField(
        Player, models.CASCADE, primary_key=True, related_name="transfer_code"
    )
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField("udløber")
    used = models.BooleanField("brugt", default=False)

    class Meta:
        verbose_name = "flyttekode"
        verbose_name_plural = "flyttekoder"

    def __str__(self) -> str:
        return f"Flyttekode for {self.player_id}"

    @property
    def stamp(self) -> str:
        """A short mark that tells it from the player's other codes."""
        return self.digest[:12]

    @property
    def code(self) -> str | None:
        """The code as text, or None if it was made in another way or under another key."""
        code = codes.code_of(self.player_id, self.expires_at)
        return code if codes.digest(code) == self.digest else None


class Key(models.Model):
    """Din nøgle. It is kept as it is, so that it can be shown again and outlives the site's key.

    Two players who are joined keep both their keys.
    """

    secret = models.CharField(primary_key=True, max_length=32, default=new_secret)
    player = models.ForeignKey(Player, models.CASCADE, related_name="keys")
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Nøgle for {self.player_id}"

    @property
    def stamp(self) -> str:
        """A short mark that tells it from the player's other keys, and gives nothing of it away."""
        return codes.digest(self.secret)[:12]


class Operator(models.Model):
    """Who runs the site, for the privacy page. There is one row at most."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1, editable=False)
    name = models.CharField(
        "navn", max_length=120, help_text="Den person, forening eller virksomhed, der driver siden."
    )
    contact = models.TextField(
        "kontakt",
        max_length=500,
        help_text="Hvor spillerne kan henvende sig om deres data, fx e-mail og postadresse.",
    )

    class Meta:
        verbose_name = verbose_name_plural = "ansvarlig for siden"
        default_permissions = ("view", "change")
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_operator")]

    def __str__(self) -> str:
        return self.name
