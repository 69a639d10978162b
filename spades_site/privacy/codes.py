"""Transfer codes as text: making one, and reading one however it was typed or pasted."""

import unicodedata
from datetime import datetime
from urllib.parse import unquote
from uuid import UUID

from django.utils.crypto import salted_hmac

from game.common import keyed
from game.services.errors import Refused

# Without 0/O/Q, 1/I/L, 2/Z, 5/S, 8/B, G and U/V, which are mistaken for each other or for a 6.
ALPHABET = "ACDEFHJKMNPRTWXY34679"
LENGTH = 12  # 52 bits
GROUP = 4
LONGEST_INPUT = 300
LINK_PATH = "flyt/"


def code_of(player_id: UUID, expires_at: datetime) -> str:
    """The player's transfer code that expires at this time.

    It follows from the site's secret key, so it can be shown again without being stored.
    """
    source = f"{player_id}:{expires_at.timestamp():.6f}"
    number = int.from_bytes(salted_hmac("privacy.code", source, algorithm="sha256").digest())
    base = len(ALPHABET)
    return "".join(ALPHABET[number // base**place % base] for place in range(LENGTH))


def grouped(code: str) -> str:
    return "-".join(code[start : start + GROUP] for start in range(0, LENGTH, GROUP))


def digest(code: str) -> str:
    return digests(code)[0]


def digests(code: str) -> list[str]:
    return keyed.digests("privacy.transfer", code)


def parse(typed: str) -> str:
    """The code in `typed`, which may be the whole link. Refuses what cannot be a code."""
    if len(typed) > LONGEST_INPUT:
        raise Refused(f"Det er for langt til at være en kode. Koden har {LENGTH} tegn.")
    plain = unicodedata.normalize("NFKC", unquote(typed)).upper()
    tail = plain.rpartition(f"/{LINK_PATH.upper()}")[2].partition("?")[0]
    code = "".join(filter(str.isalnum, tail))
    if not code:
        raise Refused("Skriv koden fra din anden browser.")
    if len(code) != LENGTH:
        raise Refused(f"Koden har {LENGTH} tegn, men du har skrevet {len(code)}.")
    if stray := next((char for char in code if char not in ALPHABET), None):
        raise Refused(f"Tegnet {stray} indgår aldrig i en kode. Se efter en gang til.")
    return code
