"""Reads a record's file as JSON."""

import json
from collections import Counter
from typing import BinaryIO

from game.common.json_values import Fault, quote, read_as

MOST_BYTES = 10_000_000


def read(file: BinaryIO) -> dict[str, object]:
    raw = file.read(MOST_BYTES + 1)
    if len(raw) > MOST_BYTES:
        raise Fault(f"the file is over {MOST_BYTES // 10**6} MB, which no record is")
    try:
        record = json.loads(raw, object_pairs_hook=_without_repeats, parse_float=_number)
    except UnicodeDecodeError:
        raise Fault(
            "the file is not JSON in UTF-8: it is cut short, damaged or in another encoding."
            " Save it as UTF-8, or download it again"
        ) from None
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise Fault("the file is empty") from None
        place = f"line {error.lineno}, column {error.colno}"
        raise Fault(f"the file is not JSON: {place}: {error.msg}") from None
    except (ValueError, RecursionError):
        raise Fault("the file holds a number too long, or lists too deep, for a record") from None
    return read_as(dict, record)


def _number(written: str) -> float:
    # JSON has one kind of number, and some tools write 3 back as 3.0.
    number = float(written)
    return int(number) if number.is_integer() else number


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    # Programs disagree on which of two values counts, so one could be shown and another checked.
    found = dict(pairs)
    if len(found) < len(pairs):
        repeated, _ = Counter(key for key, _ in pairs).most_common(1)[0]
        raise Fault(f"the key {quote(repeated)} stands twice in one object")
    return found
