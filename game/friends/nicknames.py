"""Cleans and checks names as people type or paste them."""

import unicodedata
from itertools import dropwhile

from disarm import skeleton_key

from game.friends.models import LONGEST_CIRCLE_NAME
from game.models.taken_seat import LONGEST_NAME
from game.services.errors import Refused

JOINER = "\N{ZERO WIDTH JOINER}"  # holds an emoji together
# These look like nothing, though `skeleton_key` keeps them.
BLANKS = "\u17b4\u17b5\u180b\u180c\u180d\u180f\ufffc\U00013441\U00013442\U00016fe4\U0001d159"


def nickname(typed: str) -> str:
    return _name(typed, LONGEST_NAME, "Skriv et kaldenavn, så de andre kan kende dig.", "Navnet")


def circle_name(typed: str) -> str:
    return _name(typed, LONGEST_CIRCLE_NAME, "Giv kredsen et navn.", "Kredsens navn")


def _name(typed: str, longest: int, if_empty: str, called: str) -> str:
    kept = dropwhile(lambda char: not _stands_alone(char), filter(_belongs, typed))
    name = " ".join(unicodedata.normalize("NFC", "".join(kept)).split()).rstrip(f"{JOINER} ")
    if not name:
        raise Refused(if_empty)
    if len(name) > longest:
        raise Refused(f"{called} må højst have {longest} tegn, og du har skrevet {len(name)}.")
    return name


def _belongs(char: str) -> bool:
    """Whether a character is kept in a name."""
    # Control characters could hide a difference, or turn the sentence around the name.
    if char in BLANKS:
        return False
    if _stands_alone(char):
        return bool(skeleton_key(char))  # empty for the letters and signs that are blank
    return char.isprintable() or char.isspace() or char == JOINER


def _stands_alone(char: str) -> bool:
    return unicodedata.category(char)[0] in "LNPS" or _is_new(char)


def _is_new(char: str) -> bool:
    """Whether it is in the emoji blocks, where some are newer than Python's tables."""
    return "\U0001f000" <= char <= "\U0001faff"
