"""Reads the saved versions of the texts, and tells what each one changed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any, NamedTuple

from django.db.models import Field, Max, QuerySet

from spades_site.content.models import Entry, Version

CONTEXT = 10  # unchanged words shown on each side of a change


class Piece(NamedTuple):
    kind: str  # "same", "removed" or "added"
    text: str


@dataclass(frozen=True)
class Step:
    """A version, and by field name how it differs from the one before."""

    version: Version
    changes: dict[str, list[Piece]]


def values_of(entry: Entry) -> dict[str, Any]:
    return {field.name: getattr(entry, field.name) for field in _edited_fields(type(entry))}


def versions(model: type[Entry]) -> QuerySet[Version]:
    return Version.objects.filter(kind=model.__name__).select_related("saved_by")


def deleted(model: type[Entry]) -> QuerySet[Version]:
    """The last version of each entry that no longer exists."""
    gone = versions(model).exclude(entry_id__in=model.objects.values("pk"))
    last = gone.order_by().values("entry_id").annotate(last=Max("pk")).values("last")
    return versions(model).filter(pk__in=last)


def steps(model: type[Entry], newest_first: QuerySet[Version], page: int, size: int) -> list[Step]:
    """One page of an entry's history, counting pages from 0."""
    with_one_older = list(newest_first[page * size : (page + 1) * size + 1])
    return [
        Step(new, _changes(model, old.values, new.values) if old else {})
        for new, old in zip_longest(with_one_older[:size], with_one_older[1:])
    ]


def _edited_fields(model: type[Entry]) -> list["Field[Any, Any]"]:
    return [field for field in model._meta.fields if field.editable and not field.primary_key]


def _changes(
    model: type[Entry], old: dict[str, Any], new: dict[str, Any]
) -> dict[str, list[Piece]]:
    return {
        str(field.verbose_name): list(_difference(old.get(field.name), new.get(field.name)))
        for field in _edited_fields(model)
        if old.get(field.name) != new.get(field.name)
    }


def _difference(old: object, new: object) -> Iterator[Piece]:
    before, after = _words(old), _words(new)
    for tag, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        was, now = before[start:end], after[new_start:new_end]
        if tag == "equal":
            kept = was if len(was) <= 3 * CONTEXT else [*was[:CONTEXT], " … ", *was[-CONTEXT:]]
            yield Piece("same", "".join(kept))
            continue
        if was:
            yield Piece("removed", "".join(was))
        if now:
            yield Piece("added", "".join(now))


def _words(value: object) -> list[str]:
    if isinstance(value, bool):
        return ["ja" if value else "nej"]
    return re.findall(r"\s*\S+", "" if value is None else str(value))
