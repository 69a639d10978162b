"""Tidies what editors type or paste."""

import re
import unicodedata

from django.utils.text import slugify

# Word ends a line with a vertical tab, and a page with a form feed.
_LINE_END = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\ufeff\ufffe\uffff]")
_WORD_BULLET = re.compile("^[ \t]*[•·▪\uf0a7\uf0b7][ \t\xa0]+", re.MULTILINE)
_DANISH_LETTERS = str.maketrans({"æ": "ae", "ø": "oe", "å": "aa"})


def tidy(text: str) -> str:
    """The text with plain line ends, Markdown's bullets for Word's, and no invisible characters."""
    text = _INVISIBLE.sub("", _LINE_END.sub("\n", text))
    # A Mac may paste å as an a and a ring, which no search for å would find.
    return _WORD_BULLET.sub("- ", unicodedata.normalize("NFC", text)).strip()


def tidy_line(text: str) -> str:
    return re.sub("[ \t\n]+", " ", tidy(text))


def danish_slug(text: str) -> str:
    """A slug with ae, oe and aa for æ, ø and å. Django's slugify alone would drop æ and ø."""
    return slugify(text.lower().translate(_DANISH_LETTERS))
