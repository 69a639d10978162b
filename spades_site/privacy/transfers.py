"""Issuing and redeeming the codes that make two browsers one player."""

from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from game.models import Player
from game.services import players
from game.services.errors import Refused
from spades_site.operations import throttle
from spades_site.privacy import codes, queries
from spades_site.privacy.models import TransferCode

LIFETIME_MINUTES = 30
WINDOW_MINUTES = 15
MOST_WRONG_GUESSES = 10
MOST_NEW_CODES = 20


class Throttled(Refused):
    def __init__(self, what: str) -> None:
        super().__init__(f"{what} Prøv igen om {WINDOW_MINUTES} minutter.")


def issue(player_id: UUID, address: str) -> tuple[str, TransferCode]:
    """A new code, which ends the player's previous one."""
    if not _allow("new-code", address, MOST_NEW_CODES):
        raise Throttled("Der er lavet for mange koder fra dit netværk.")
    code = codes.new_code()
    expires_at = timezone.now() + timedelta(minutes=LIFETIME_MINUTES)
    with transaction.atomic():
        Player.objects.get_or_create(pk=player_id)
        cancel(player_id)
        stored, _ = TransferCode.objects.update_or_create(
            player_id=player_id,
            defaults={"digest": codes.digest(code), "expires_at": expires_at, "used": False},
        )
    return code, stored


def cancel(player_id: UUID) -> None:
    queries.codes_of(player_id).delete()


def redeem(typed: str, player_id: UUID, address: str) -> UUID:
    """Merges this player into the code's, and returns the id that both now have."""
    code = codes.parse(typed)
    # Counted before the look-up, so guesses sent side by side cannot slip past the limit.
    if not _allow("guess-code", address, MOST_WRONG_GUESSES):
        raise Throttled("Der er prøvet for mange forkerte koder fra dit netværk.")
    stored = TransferCode.objects.filter(digest=codes.digest(code)).first()
    if stored is None:
        raise Refused(
            "Koden findes ikke. Se efter, om den er skrevet rigtigt, "
            "eller lav en ny i din anden browser."
        )
    throttle.refund("guess-code", address)
    return _use(stored, player_id)


def _use(stored: TransferCode, player_id: UUID) -> UUID:
    if stored.expires_at <= timezone.now():
        raise Refused("Koden er udløbet. Lav en ny i din anden browser.")
    owner = players.successor_of(stored.player_id) or stored.player_id
    if owner == player_id and not stored.used:
        raise Refused("Denne browser har allerede kampene. Brug koden i den anden browser.")
    with transaction.atomic():
        if TransferCode.objects.filter(digest=stored.digest, used=False).update(used=True):
            return players.merge(player_id, owner)
    # A double tap: the first one did it.
    if owner in (player_id, players.successor_of(player_id)):
        return owner
    raise Refused("Koden er allerede brugt. Lav en ny i din anden browser.")


def _allow(action: str, address: str, limit: int) -> bool:
    return throttle.allow(action, address, limit, timedelta(minutes=WINDOW_MINUTES))
