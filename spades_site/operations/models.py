from django.db import models

from game.models import Match


class Tally(models.Model):
    """How often somebody has tried something in the present window. See `throttle`."""

    key = models.CharField(primary_key=True, max_length=64)  # a keyed hash, never an address
    count = models.PositiveIntegerField(default=0)
    expires_at = models.DateTimeField(db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.key


class Overview(Match):
    """Gives the overview a place in the admin's menu, and a permission. It has no table."""

    class Meta:
        proxy = True
        default_permissions = ("view",)
        verbose_name = verbose_name_plural = "overblik"
