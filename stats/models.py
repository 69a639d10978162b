from django.db import models


class DayCount(models.Model):
    """A busy day's results as they were last counted. It names no player and no match."""

    day = models.DateField(primary_key=True)
    margins = models.JSONField()  # [margin, players] pairs without help, and then with it
    counted_at = models.DateTimeField()
    due_at = models.DateTimeField()  # from then on, a visitor sets off the next count

    def __str__(self) -> str:
        return str(self.day)
