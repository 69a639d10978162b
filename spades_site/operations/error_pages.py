"""The Danish error pages. Django's own check the CSRF token, and so raise on a broken form."""

import sys
from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string

from spades_site.operations import outage


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return without_the_request(400)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _page(request, 403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _page(request, 404)


def server_error(request: HttpRequest) -> HttpResponse:
    """The 500 page, or `outage`'s answer if the database is at fault."""
    # An error in a middleware, or in one of its hooks, comes here without passing `outage`'s.
    error = sys.exception()
    with suppress(Exception):
        if response := outage.answer(request, error):
            return response
    return without_the_request(500)


def _page(request: HttpRequest, status: int) -> HttpResponse:
    """The error page for this status, in the visitor's theme."""
    return render(request, f"{status}.html", status=status)


def without_the_request(status: int) -> HttpResponse:
    return HttpResponse(render_to_string(f"{status}.html"), status=status)
