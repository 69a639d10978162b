"""The database knows which keys have signed its players' cookies, and is served with no other.

With a wrong key every visitor would be a new player.
"""

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from game.common.keyed import digests, site_keys
from game.models import TakenSeat
from game.services import dealing
from game.views.visitor import COOKIE_AGE
from spades_site import environment
from spades_site.environment import CannotStart
from spades_site.operations.models import KnownKey

TABLE = KnownKey._meta.db_table
MATCHES_TRIED = 200


def require() -> None:
    """Stops a start that lacks a key to the players' cookies, or else records the present key.

    The database must be migrated.
    """
    take_up_the_generated()
    if lacking() or not (KnownKey.objects.exists() or _dealt_the_stored_matches()):
        raise CannotStart(what_to_do())
    _record()


def lacking() -> QuerySet[KnownKey]:
    """The keys that a cookie may still be signed with, and that this process has not got."""
    in_use = KnownKey.objects.exclude(replaced_at__lt=timezone.now() - COOKIE_AGE)
    return in_use.exclude(pk__in=_fingerprints())


def what_to_do() -> str:
    generated = environment.key_file(settings.DATA_DIR)
    where = f" (a generated one is in {generated})" * (not settings.KEY_IS_GENERATED)
    return (
        f"This database's players have cookies signed with another key{where}. Set "
        "SPADES_SECRET_KEY to it or, to change keys, list it in SPADES_SECRET_KEY_FALLBACKS. If it "
        "is lost for good, see `spades manage give_up_keys`."
    )


def take_up_the_generated() -> bool:
    """Lets the database's copy replace the data folder's key. True if they differed."""
    stored = KnownKey.objects.exclude(secret="").first()
    if not (settings.KEY_IS_GENERATED and stored) or stored.secret == settings.SECRET_KEY:
        return False
    environment.replace_generated_key(settings.DATA_DIR, stored.secret)
    settings.SECRET_KEY = stored.secret
    return True


@transaction.atomic
def give_up_the_lacking() -> None:
    take_up_the_generated()
    lacking().delete()
    _record()


@transaction.atomic
def _record() -> None:
    """Records the present key, and any other as replaced. Writes nothing at an ordinary start."""
    present, *earlier = _fingerprints()
    now, secret = timezone.now(), settings.SECRET_KEY if settings.KEY_IS_GENERATED else ""
    if KnownKey.objects.filter(pk=present, secret=secret, replaced_at=None).exists():
        return
    if not KnownKey.objects.exists():
        KnownKey.objects.bulk_create(KnownKey(each) for each in set(earlier))
    KnownKey.objects.filter(replaced_at=None).update(replaced_at=now, secret="")
    KnownKey(present, secret).save()


def _fingerprints() -> list[str]:
    return digests("operations.key", "")


def _dealt_the_stored_matches() -> bool:
    """Whether one of our keys dealt the stored matches, or there are none to tell by."""
    # For a database that has recorded no key. A first match's id follows from the key.
    unmerged = TakenSeat.objects.filter(player__former_selves=None).select_related("match")
    newest = unmerged.order_by("-match__created_at")[:MATCHES_TRIED]
    tagged = ((seat, seat.match.day.toordinal() if seat.match.day else 0) for seat in newest)
    derived = [(seat, tag) for seat, tag in tagged if dealing.tag_of(seat.match_id) == tag]
    return not derived or any(
        seat.match_id == dealing.derived_id(seat.player_id, seat.match.seed, tag, key)
        for seat, tag in derived
        for key in site_keys()
    )
