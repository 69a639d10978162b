"""An exact limit that all processes share, for guesses at a secret. It costs a few queries."""

from datetime import timedelta

from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from spades_site.operations.models import Tally


def allow(action: str, who: str, limit: int, window: timedelta) -> bool:
    """Counts one try. False: `who` has had `limit` of them in the window that the first began."""
    now, key = timezone.now(), _key(action, who)
    Tally.objects.filter(expires_at__lte=now).delete()
    Tally.objects.bulk_create([Tally(key=key, expires_at=now + window)], ignore_conflicts=True)
    return bool(_tally(action, who).filter(count__lt=limit).update(count=F("count") + 1))


def refund(action: str, who: str) -> None:
    """Takes back a try that turned out to be right."""
    _tally(action, who).filter(count__gt=0).update(count=F("count") - 1)


def _tally(action: str, who: str) -> QuerySet[Tally]:
    return Tally.objects.filter(key=_key(action, who))


def _key(action: str, who: str) -> str:
    return salted_hmac("operations.throttle", f"{action}:{who}", algorithm="sha256").hexdigest()
