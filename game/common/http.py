"""Reads what any view may need of a request."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

View = Callable[..., HttpResponse]


def posted_from(route: str) -> Callable[[View], View]:
    """Makes a view take only POST, and leads a visit to `route`, the page that holds the form."""
    # The view's address can end up in the address bar.

    def decorator(view: View) -> View:
        @require_http_methods(["GET", "HEAD", "POST"])
        @wraps(view)
        def posted(request: HttpRequest, **named: Any) -> HttpResponse:
            return view(request, **named) if request.method == "POST" else redirect(route, **named)

        return posted

    return decorator


def is_swap(request: HttpRequest) -> bool:
    """Whether htmx asks for a part of a page."""
    return request.META.get("HTTP_HX_REQUEST") == "true"


def fields(request: HttpRequest) -> QueryDict:
    return request.POST if request.method == "POST" else request.GET


def whole_number(text: str | None) -> int | None:
    """A small count from a form or an address, or None for anything else."""
    return int(text) if text and text.isascii() and text.isdigit() and len(text) < 10 else None
