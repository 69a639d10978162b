"""Checks parsed JSON against a type, and trusts none of it."""

import json
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta

from game.rules.rule_set import RuleSet, UnknownRule

LONGEST_QUOTE = 70

T = TypeVar("T")
Seat = Annotated[int, Meta(ge=0, le=3)]
CardCode = Annotated[str, Meta(pattern=r"^[CDHS][2-9TJQKA]\Z")]


class Fault(Exception):
    """The first thing that is wrong with the input."""


def read_as(kind: type[T], value: object) -> T:
    try:
        return msgspec.convert(value, kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Fault(str(error).encode("ascii", "backslashreplace").decode()[:200]) from None


def read_rules(stated: dict[str, object] | None) -> RuleSet:
    try:
        return RuleSet.from_json(stated or {})
    except UnknownRule as error:
        raise Fault(str(error)) from None


def quote(text: str) -> str:
    """Text from the input, short and safe to print on any terminal."""
    written = json.dumps(text)
    return written if len(written) <= LONGEST_QUOTE else f"{written[:LONGEST_QUOTE]}..."
