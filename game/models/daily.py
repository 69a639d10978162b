from django.db import models

from game.models.seeds import SEED_LENGTH, new_seed


class DailySeed(models.Model):
    """The secret that deals one day's cards to everybody."""

    day = models.DateField("dato", unique=True)
    seed = models.CharField("frø", max_length=SEED_LENGTH, default=new_seed)
    locked = models.BooleanField("låst", default=False, editable=False)
    # The two scores after each round when Mellem has the player's seat. Empty until asked for.
    par = models.JSONField(default=list, editable=False)

    class Meta:
        verbose_name = "dagens kamp"
        verbose_name_plural = "dagens kampe"

    def __str__(self) -> str:
        return f"{self.day:%d.%m.%Y}"
