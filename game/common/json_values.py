"""Reads values out of parsed JSON, and trusts none of them.

A reader takes a value and the name to call it by, and gives the value as its type or raises Fault.
"""

import json
from collections.abc import Callable
from typing import TypeVar

from game.rules.cards import Card, parse_card
from game.rules.errors import MalformedMove

LONGEST_QUOTE = 70

Fields = dict[str, object]
T = TypeVar("T")
Reader = Callable[[object, str], T]


class Fault(Exception):
    """The first thing that is wrong with the input."""


def quote(value: object) -> str:
    """A value from the input, short and safe to print on any terminal."""
    if isinstance(value, dict | list):
        return "an object" if isinstance(value, dict) else "a list"
    written = json.dumps(value)
    return written if len(written) <= LONGEST_QUOTE else f"{written[:LONGEST_QUOTE]}..."


def fields(value: object, name: str) -> Fields:
    if not isinstance(value, dict):
        raise Fault(f"{name} must be a JSON object, not {quote(value)}")
    return value


def required(source: Fields, key: str, reader: Reader[T]) -> T:
    if key not in source:
        raise Fault(f'"{key}" is missing')
    return reader(source[key], f'"{key}"')


def optional(source: Fields, key: str, reader: Reader[T]) -> T | None:
    return None if source.get(key) is None else required(source, key, reader)


def integer(value: object, name: str) -> int:
    if type(value) is not int:
        raise Fault(f"{name} must be a whole number, not {quote(value)}")
    return value


def between(least: int, most: int) -> Reader[int]:
    def read_number(value: object, name: str) -> int:
        if type(value) is not int or not least <= value <= most:
            raise Fault(f"{name} must be a whole number from {least} to {most}, not {quote(value)}")
        return value

    return read_number


def text(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise Fault(f"{name} must be text, not {quote(value)}")
    try:
        value.encode()
    except UnicodeEncodeError:
        raise Fault(f"{name} is not valid Unicode: {quote(value)}") from None
    return value


def card(value: object, name: str) -> Card:
    try:
        return parse_card(value)
    except MalformedMove:
        raise Fault(f'{name} must be a card code such as "SA", not {quote(value)}') from None


def entries(value: object, name: str) -> list[object]:
    if not isinstance(value, list):
        raise Fault(f"{name} must be a list, not {quote(value)}")
    return value


def list_of(reader: Reader[T], count: int | None = None) -> Reader[tuple[T, ...]]:
    def read_list(value: object, name: str) -> tuple[T, ...]:
        found = entries(value, name)
        if count not in (None, len(found)):
            raise Fault(f"{name} must have {count} entries, not {len(found)}")
        return tuple(reader(entry, f"{name}[{place}]") for place, entry in enumerate(found))

    return read_list
