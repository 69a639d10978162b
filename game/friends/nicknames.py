"""Names as people type or paste them."""

import unicodedata

from game.friends.models import LONGEST_CIRCLE_NAME
from game.models.taken_seat import LONGEST_NAME
from game.services.errors import Refused

JOINER = "\N{ZERO WIDTH JOINER}"  # holds an emoji together
# Letters and signs that look like nothing.
BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def nickname(typed: str) -> str:
    return _name(typed, LONGEST_NAME, "Skriv et kaldenavn, så de andre kan kende dig.", "Navnet")


def circle_name(typed: str) -> str:
    return _name(typed, LONGEST_CIRCLE_NAME, "Giv kredsen et navn.", "Kredsens navn")


def _name(typed: str, longest: int, if_empty: str, called: str) -> str:
    visible = "".join(filter(_belongs, unicodedata.normalize("NFC", typed)))
    name = " ".join(visible.split()).strip(f"{JOINER} ")
    if not any(unicodedata.category(char)[0] in "LNPS" or _is_new(char) for char in name):
        raise Refused(if_empty)
    if len(name) > longest:
        raise Refused(f"{called} må højst have {longest} tegn, og du har skrevet {len(name)}.")
    return name


def _belongs(char: str) -> bool:
    """Control characters could hide a difference, or turn the sentence around the name."""
    shown = char.isprintable() and char not in BLANKS
    return shown or char.isspace() or char == JOINER or _is_new(char)


def _is_new(char: str) -> bool:
    """An emoji that is newer than Python's tables."""
    return "\U0001f000" <= char <= "\U0001faff"
