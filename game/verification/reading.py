"""Reads a record's bytes and values, however an editor saved them, and trusts none of it."""

import json
from collections import Counter
from collections.abc import Callable
from typing import BinaryIO, TypeVar

from game.rules.cards import Card, Hand, parse_card
from game.rules.errors import MalformedMove

MOST_BYTES = 10_000_000
LONGEST_QUOTE = 70

Fields = dict[str, object]
T = TypeVar("T")


class Fault(Exception):
    """The first thing that is wrong with a record."""


def read(file: BinaryIO) -> Fields:
    raw = file.read(MOST_BYTES + 1)
    if len(raw) > MOST_BYTES:
        raise Fault(f"the file is over {MOST_BYTES // 10**6} MB, which no record is")
    text = _decode(raw).lstrip("\ufeff")
    if not text.strip():
        raise Fault("the file is empty")
    try:
        return fields(json.loads(text, object_pairs_hook=_without_repeats), "the record")
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise Fault(f"the file is not JSON: {place}: {error.msg}") from None
    except (ValueError, RecursionError):
        raise Fault("the file holds a number too long, or lists too deep, for a record") from None


def quote(value: object) -> str:
    """A value from the file, short and safe to print on any terminal."""
    if isinstance(value, dict | list):
        return "an object" if isinstance(value, dict) else "a list"
    text = json.dumps(value)
    return text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}..."


def fields(value: object, name: str) -> Fields:
    if not isinstance(value, dict):
        raise Fault(f"{name} must be a JSON object, not {quote(value)}")
    return value


def required(source: Fields, key: str, reader: Callable[[object, str], T]) -> T:
    if key not in source:
        raise Fault(f'"{key}" is missing')
    return reader(source[key], f'"{key}"')


def optional(source: Fields, key: str, reader: Callable[[object, str], T]) -> T | None:
    return None if source.get(key) is None else required(source, key, reader)


def whole(value: object, name: str) -> int:
    # JSON has one kind of number, and some tools write 3 back as 3.0.
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if not isinstance(value, int) or isinstance(value, bool) or abs(value) >= 10**9:
        raise Fault(f"{name} must be a whole number of at most nine digits, not {quote(value)}")
    return value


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


def several(
    count: int, reader: Callable[[object, str], T]
) -> Callable[[object, str], tuple[T, ...]]:
    """A reader of lists that have exactly `count` entries."""

    def read_list(value: object, name: str) -> tuple[T, ...]:
        found = entries(value, name)
        if len(found) != count:
            raise Fault(f"{name} must have {count} entries, not {len(found)}")
        return tuple(reader(entry, f"{name}[{place}]") for place, entry in enumerate(found))

    return read_list


def hand(value: object, name: str) -> Hand:
    return tuple(sorted(several(13, card)(value, name)))


def _decode(raw: bytes) -> str:
    encoding = json.detect_encoding(raw)
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError:
        if encoding == "utf-8":
            return raw.decode("cp1252", errors="replace")  # what Windows calls ANSI
        raise Fault(f"the file begins as {encoding}, but is cut short or damaged") from None


def _without_repeats(pairs: list[tuple[str, object]]) -> Fields:
    # Programs disagree on which of two values counts, so one could be shown and another checked.
    found = dict(pairs)
    if len(found) < len(pairs):
        repeated, _ = Counter(key for key, _ in pairs).most_common(1)[0]
        raise Fault(f"the key {quote(repeated)} stands twice in one object")
    return found
