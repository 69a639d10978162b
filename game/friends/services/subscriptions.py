"""Giv mig besked: which browsers have asked for push messages, and who is looking."""

import re
from datetime import datetime, timedelta
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from game.friends.models import Subscription
from game.models import TakenSeat
from game.services import locking
from game.services.errors import Refused

MOST_BROWSERS = 10  # for one player. The oldest makes room
LOOK_LASTS = timedelta(seconds=25)  # a visible page says so every 10 seconds
_PATH = r"/[\w./:%=?&+~-]{1,900}"
_KEYS = re.compile(r"B[\w-]{86}=? [\w-]{22}(==)?", re.ASCII)  # a P-256 point, and 16 bytes


def is_a_push_service(endpoint: str) -> bool:
    """Whether the address is at one of the known push services."""
    # The address is a visitor's, so the server must go nowhere else by it.
    return bool(re.fullmatch(f"https://(?:{settings.PUSH_SERVICES}){_PATH}", endpoint, re.ASCII))


@transaction.atomic
def subscribe(
    player_id: UUID, browser: str, *, endpoint: str, p256dh: str, auth: str, site: str
) -> None:
    if not (is_a_push_service(endpoint) and _KEYS.fullmatch(f"{p256dh} {auth}")):
        raise Refused("Din browser bruger en beskedtjeneste, som vi ikke kan sende til.")
    locking.lock_unmerged_player(player_id)
    own = of(player_id)
    own.filter(browser=browser).exclude(endpoint=endpoint).delete()
    values = {"browser": browser, "p256dh": p256dh, "auth": auth, "site": site}
    Subscription.objects.update_or_create({"player_id": player_id, **values}, endpoint=endpoint)
    own.exclude(pk__in=own.order_by("-pk")[:MOST_BROWSERS]).delete()
    _mark_the_seats(player_id)


def unsubscribe(player_id: UUID, browser: str) -> None:
    of(player_id).filter(browser=browser).delete()
    _mark_the_seats(player_id)


def keep_only(player_id: UUID, browser: str) -> None:
    of(player_id).exclude(browser=browser).delete()
    _mark_the_seats(player_id)


def merge(leaving_id: UUID, staying_id: UUID) -> None:
    of(leaving_id).update(player_id=staying_id)
    _mark_the_seats(staying_id)


def of(player_id: UUID) -> QuerySet[Subscription]:
    return Subscription.objects.filter(player=player_id)


def quiet_until(player_id: UUID) -> datetime | None:
    """When messages may begin for a person who is looking now. None if they want none."""
    return timezone.now() + LOOK_LASTS if of(player_id).exists() else None


def note_look(match_id: UUID, player_id: UUID, *, looking: bool) -> None:
    until = timezone.now() + LOOK_LASTS * looking
    own = TakenSeat.objects.filter(match=match_id, player=player_id, quiet_until__isnull=False)
    own.update(quiet_until=until)


def _mark_the_seats(player_id: UUID) -> None:
    """Notes on the player's open shared seats whether they want messages."""
    # A move reads its seats anyway, and so learns for nothing whether anybody wants a message.
    wanted = of(player_id).exists()
    own = TakenSeat.objects.filter(player=player_id, finished_at=None).shared()
    own.filter(quiet_until__isnull=wanted).update(quiet_until=timezone.now() if wanted else None)
