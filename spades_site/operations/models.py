from django.db import models
from django.utils import timezone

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


class KnownKey(models.Model):
    """A key that has signed cookies for this database. See `keys`."""

    fingerprint = models.CharField(primary_key=True, max_length=64)
    # The key itself if the site generated it, so that it is in every backup.
    secret = models.TextField(blank=True)
    replaced_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.fingerprint


class Chore(models.Model):
    """How the daily backup, or the clean-up, last went. See `chores`."""

    name = models.CharField(primary_key=True, max_length=20)
    first_tried_at = models.DateTimeField(default=timezone.now)
    tried_at = models.DateTimeField(default=timezone.now)
    failure = models.TextField(blank=True)  # of the latest try
    done_at = models.DateTimeField(null=True, blank=True)
    host = models.TextField(blank=True)  # where it was done

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name


class Overview(Match):
    """A model with no table, which gives the overview a permission and a place in the admin."""

    class Meta:
        proxy = True
        default_permissions = ("view",)
        verbose_name = verbose_name_plural = "overblik"
