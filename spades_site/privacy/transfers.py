"""Issuing and redeeming the codes that make two browsers one player."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from uuid import UUID

from django.utils import timezone

from game.services import locking, players
from game.services.errors import Refused, Stale
from spades_site.operations import throttle
from spades_site.privacy import codes, queries
from spades_site.privacy.models import TransferCode

LIFETIME_MINUTES = 30
WINDOW_MINUTES = 15
MOST_WRONG_GUESSES = 10  # in one browser
# A guesser can throw the cookie away. But a school, or a mobile carrier, has one address.
MOST_WRONG_GUESSES_AN_ADDRESS = 500
MOST_NEW_CODES = 20
NO_SUCH_CODE = (
    "Koden findes ikke. Se efter, om den er skrevet rigtigt, eller lav en ny i din anden browser."
)


class Throttled(Refused):
    def __init__(self, what: str) -> None:
        super().__init__(f"{what} Prøv igen om {WINDOW_MINUTES} minutter.")


def issue(player_id: UUID, seen: str | None = None) -> None:
    """Makes a new code, which ends the previous one.

    `seen` is the stamp of the code that the form told of. A newer one is left standing.
    """
    if not _allow("new-code", player_id.hex, MOST_NEW_CODES):
        raise Throttled("Du har lavet mange koder på kort tid.")
    with locking.players_locked(player_id) as (player_id,):
        locking.lock_player(player_id)
        standing = queries.open_code(player_id)
        if standing and seen not in (None, standing.stamp):
            return
        expires_at = timezone.now() + timedelta(minutes=LIFETIME_MINUTES)
        queries.codes_of(player_id).delete()
        digest = codes.digest(codes.code_of(player_id, expires_at))
        TransferCode.objects.create(player_id=player_id, digest=digest, expires_at=expires_at)


def cancel(player_id: UUID) -> bool:
    """Cancels the player's code. False if it comes too late: the code has been used."""
    with locking.players_locked(player_id) as (player_id,):
        own = queries.codes_of(player_id)
        own.filter(used=False).delete()
        return not own.exists()


@contextmanager
def guessing(player_id: UUID, address: str, what: str) -> Iterator[None]:
    """Counts a try at a code or a key, and takes it back if the block finds it right."""
    # Counted before the look-up, so guesses sent side by side cannot slip past the limit.
    if not _allow("guess-code", player_id.hex, MOST_WRONG_GUESSES):
        raise Throttled(f"Du har prøvet for mange forkerte {what}.")
    if not _allow("guess-code", address, MOST_WRONG_GUESSES_AN_ADDRESS):
        throttle.refund("guess-code", player_id.hex)
        raise Throttled(f"Der er prøvet for mange forkerte {what} fra dit netværk.")
    yield
    for who in (player_id.hex, address):
        throttle.refund("guess-code", who)


def redeem(typed: str, player_id: UUID, address: str) -> UUID:
    """Merges this player into the code's, and returns the id that both now have."""
    code = codes.parse(typed)
    with guessing(player_id, address, "koder"):
        if (stored := TransferCode.objects.filter(digest__in=codes.digests(code)).first()) is None:
            raise Refused(NO_SUCH_CODE)
    try:
        with locking.players_locked(stored.player_id, player_id) as (owner, own):
            return _use(stored.digest, owner, own)
    except Stale:
        raise Refused("Denne browsers data er netop slettet. Prøv igen.") from None


def _use(digest: str, owner: UUID, player_id: UUID) -> UUID:
    if (stored := TransferCode.objects.filter(digest=digest).first()) is None:
        raise Refused(NO_SUCH_CODE)
    if stored.expires_at <= timezone.now():
        raise Refused("Koden er udløbet. Lav en ny i din anden browser.")
    if stored.used:
        if owner == player_id:  # a double tap: the first one did it
            return owner
        raise Refused("Koden er allerede brugt. Lav en ny i din anden browser.")
    if owner == player_id:
        raise Refused("Denne browser har allerede kampene. Brug koden i den anden browser.")
    TransferCode.objects.filter(digest=digest).update(used=True)
    return players.merge(player_id, owner)


def _allow(action: str, who: str, limit: int) -> bool:
    return throttle.allow(action, who, limit, timedelta(minutes=WINDOW_MINUTES))
