"""Lær Spades: the lessons, one TOML file each, in the order of their names. It needs no Django."""

import tomllib
from functools import cache
from pathlib import Path

from game.learn.course.script import Lesson, read_lesson

FIRST_PART = 7  # lessons, for one who has never played. The rest are for those who know the rules


@cache
def lessons() -> tuple[Lesson, ...]:
    found: list[Lesson] = []
    for number, path in enumerate(sorted(Path(__file__).parent.glob("*.toml")), 1):
        known = found[-1].scenes[-1].known if found else frozenset()
        found.append(read_lesson(number, tomllib.loads(path.read_text("utf-8")), known))
    return tuple(found)


def first_part() -> tuple[Lesson, ...]:
    return lessons()[:FIRST_PART]


def second_part() -> tuple[Lesson, ...]:
    return lessons()[FIRST_PART:]


def find(slug: str) -> Lesson | None:
    return next((lesson for lesson in lessons() if lesson.slug == slug), None)


def following(lesson: Lesson) -> Lesson | None:
    """The lesson after this one, or None at the end of a part."""
    return None if lesson.number in (FIRST_PART, len(lessons())) else lessons()[lesson.number]
