from django.db import models

from game.models import Player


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
