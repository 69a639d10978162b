"""Din nøgle: a lasting secret link that makes any browser the player's."""

import re
from datetime import timedelta
from uuid import UUID, uuid4

from django.db.models import Q, QuerySet

from game.models import Player
from game.services import locking, players
from game.services.errors import Refused, Stale
from spades_site.operations import throttle
from spades_site.privacy import transfers
from spades_site.privacy.models import Key

MOST_NEW_KEYS = 10  # in an hour
NO_SUCH_KEY = (
    "Nøglen virker ikke. Den er skiftet ud med en ny, dens data er slettet, eller også er den "
    "skrevet forkert."
)


def of(player_id: UUID) -> QuerySet[Key]:
    """The player's keys, newest first, with those of the players merged into this one."""
    own = Q(player=player_id) | Q(player__merged_into=player_id)
    return Key.objects.filter(own).order_by("-made_at")


def make(player_id: UUID) -> None:
    """Gives the player a key, unless there is one, as after a double tap."""
    with locking.players_locked(player_id) as (player_id,):
        locking.lock_player(player_id)
        if not of(player_id).exists():
            _add(player_id)


def renew(player_id: UUID, seen: str, *, shut_out: bool) -> UUID:
    """Ends every earlier key, and gives the id that the player has afterwards.

    `seen` is the stamp of the key that the page showed, so that a double tap renews it once.
    """
    if not throttle.allow("new-key", player_id.hex, MOST_NEW_KEYS, timedelta(hours=1)):
        raise Refused("Du har skiftet nøgle mange gange på kort tid. Prøv igen om en time.")
    with locking.players_locked(player_id) as (player_id,):
        standing = of(player_id).first()
        if standing is None or standing.stamp != seen:
            raise Stale
        of(player_id).delete()
        _add(player_id := players.shut_others_out(player_id, uuid4()) if shut_out else player_id)
    return player_id


def redeem(typed: str, player_id: UUID, address: str) -> UUID:
    """Joins this browser's player to the key's, and gives the id that both now have."""
    found = re.search(r"[0-9a-f]{32}", "".join(typed.lower().split()))
    if found is None:
        raise Refused("Der mangler noget af nøglen. Indsæt hele linket, som du gemte det.")
    key = Key.objects.filter(pk=found[0])
    with transfers.guessing(player_id, address, "nøgler"):
        if (owner := key.values_list("player", flat=True).first()) is None:
            raise Refused(NO_SUCH_KEY)
    try:
        with locking.players_locked(owner, player_id):
            if not key.exists():
                raise Refused(NO_SUCH_KEY)
            return players.merge(player_id, owner)
    except Stale:
        raise Refused("Denne browsers data er netop slettet. Prøv igen.") from None


def _add(player_id: UUID) -> None:
    Key.objects.create(player_id=player_id)
    Player.objects.filter(pk=player_id).update(key_offered=True)
