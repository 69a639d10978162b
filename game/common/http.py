"""Reads what any view may need of a request."""

from django.http import HttpRequest
from django_htmx.middleware import HtmxDetails


def is_swap(request: HttpRequest) -> bool:
    """Whether htmx asks for a part of a page."""
    return bool(HtmxDetails(request))


def whole_number(text: str | None) -> int | None:
    """A small count from a form or an address, or None for anything else."""
    return int(text) if text and text.isascii() and text.isdigit() and len(text) < 10 else None
