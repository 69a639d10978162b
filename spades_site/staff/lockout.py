"""Hooks for django-axes. Failed logins are counted by user name, wherever they come from."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse


def no_address(request: HttpRequest) -> None:
    """The lock does not depend on the client's address, so none is stored."""


def locked_out(request: HttpRequest, response: Any = None, credentials: Any = None) -> HttpResponse:
    wait: timedelta = settings.AXES_COOLOFF_TIME
    context = {
        "heading": "For mange forsøg",
        "message": (
            f"Adgangskoden er tastet forkert {settings.AXES_FAILURE_LIMIT} gange, så brugernavnet "
            f"er låst. Vent {wait // timedelta(minutes=1)} minutter, og prøv så igen."
        ),
        "link_url": reverse("admin:login"),
        "link_text": "Tilbage til login",
    }
    refusal = render(request, "refusal.html", context, status=429)
    refusal["Retry-After"] = int(wait.total_seconds())
    return refusal
