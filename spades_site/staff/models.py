from django.db import models


class LatestSave(models.Model):
    """The form that an editor last saved, so that a double tap is known. See `saving`."""

    editor_id = models.BigIntegerField(primary_key=True)
    digest = models.CharField(max_length=64)
    led_to = models.TextField()
    at = models.DateTimeField(auto_now=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.digest
