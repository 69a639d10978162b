"""Dates as Danes write them. Today is Copenhagen's, as TIME_ZONE says."""

import re
import unicodedata
from datetime import date

from django.utils import timezone

LONGEST_DATE = 80
MONTHS = (
    *("januar", "februar", "marts", "april", "maj", "juni"),
    *("juli", "august", "september", "oktober", "november", "december"),
)
_GAP = r"(?: ?[./-] ?| )"
_WEEKDAY_AND_DEN = r"(?:(?:man|tirs|ons|tors|fre|lør|søn)dag,? )?(?:den |d\. ?)?"
_YEAR = r"(?P<year>[0-9]{4}|[0-9]{2})"
_FORMS = [
    re.compile(pattern)
    for pattern in (
        rf"(?P<year>[0-9]{{4}}){_GAP}(?P<month>[0-9]{{1,2}}){_GAP}(?P<day>[0-9]{{1,2}})",
        rf"{_WEEKDAY_AND_DEN}(?P<day>[0-9]{{1,2}}){_GAP}(?P<month>[0-9]{{1,2}}){_GAP}{_YEAR}",
        rf"{_WEEKDAY_AND_DEN}(?P<day>[0-9]{{1,2}}){_GAP}?(?P<month>[a-z]{{3,}}){_GAP}?{_YEAR}",
        # 20261224 is ISO and 24122026 is Danish. No month is 20, so the two cannot be confused.
        r"(?P<year>20[0-9]{2})(?P<month>[01][0-9])(?P<day>[0-9]{2})",
        r"(?P<day>[0-9]{2})(?P<month>[0-9]{2})(?P<year>[0-9]{4})",
    )
]


def today() -> date:
    return timezone.localdate(timezone=timezone.get_default_timezone())


def day_and_month(day: date) -> str:
    return f"{day.day}. {MONTHS[day.month - 1]}"


def in_words(day: date) -> str:
    """The date in Danish, such as "24. december 2026"."""
    return f"{day_and_month(day)} {day.year}"


def parse_day(text: str) -> date | None:
    """A date as Danes type it: day first, unless it is ISO. None if it names no real day."""
    if len(text) > LONGEST_DATE:
        return None
    plain = _plain(text)
    found = next(filter(None, (form.fullmatch(plain) for form in _FORMS)), None)
    if found is None:
        return None
    year = int(found["year"]) + (2000 if len(found["year"]) == 2 else 0)
    try:
        return date(year, _month(found["month"]), int(found["day"]))
    except ValueError:
        return None


def _plain(text: str) -> str:
    """The text in lower case, rid of a paste's long dashes, hard spaces and invisible marks."""
    kinds = ((char, unicodedata.category(char)) for char in unicodedata.normalize("NFKC", text))
    kept = ("-" if kind == "Pd" or char == "−" else char for char, kind in kinds if kind != "Cf")
    return " ".join("".join(kept).lower().split()).strip(" ./")


def _month(text: str) -> int:
    if text.isdigit():
        return int(text)
    return next((number for number, name in enumerate(MONTHS, 1) if name.startswith(text)), 0)
