"""Dagens kamp: which days have one, their seeds, a player's attempts, par, and the admin."""

from datetime import date

from game.common.dates import in_words, parse_day, today

__all__ = ["FIRST_DAY", "in_words", "is_playable", "parse_day", "today"]

# The archive reaches back to here on every installation, however new.
FIRST_DAY = date(2026, 1, 1)


def is_playable(day: date) -> bool:
    return FIRST_DAY <= day <= today()
