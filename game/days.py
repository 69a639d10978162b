"""The days that have a daily match. The day is Copenhagen's, as TIME_ZONE says."""

from datetime import date

from django.utils import timezone

# The archive reaches back to here on every installation, however new.
FIRST_DAY = date(2026, 1, 1)


def today() -> date:
    return timezone.localdate(timezone=timezone.get_default_timezone())


def is_playable(day: date) -> bool:
    return FIRST_DAY <= day <= today()
