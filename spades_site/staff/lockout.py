"""Hooks for django-axes. Failed logins are counted by user name, wherever they come from."""

import threading
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from axes.models import AccessAttempt
from django.conf import settings
from django.db import connection, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from game.common.locks import wait_for_turn
from spades_site.staff import unsaved

_ON_SQLITE = threading.Lock()


def no_address(request: HttpRequest) -> None:
    """Gives axes no client address to store, since the lock does not depend on it."""


@contextmanager
def one_try_at_a_time(typed_name: str) -> Iterator[None]:
    """Makes the logins under one user name take turns."""
    # Axes reads the count before it checks a password, so parallel tries would all get through.
    name = unicodedata.normalize("NFKC", typed_name.strip())  # as the login form does
    # On SQLite a transaction would keep every move waiting while the password is hashed.
    with transaction.atomic() if connection.vendor == "postgresql" else _ON_SQLITE:
        wait_for_turn(f"login {name}")
        _tell_twins_apart({name, typed_name})
        yield


def _tell_twins_apart(names: set[str]) -> None:
    """Gives a made-up browser to each row of failed logins that repeats a name and a browser."""
    # Axes fails on two rows with one name and browser, and adds up those that differ.
    seen = set()
    for row in AccessAttempt.objects.filter(username__in=[n for n in names if "\0" not in n]):
        if (row.username, row.user_agent) in seen:
            AccessAttempt.objects.filter(pk=row.pk).update(user_agent=f"twin {row.pk}")
        seen.add((row.username, row.user_agent))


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
    if form := unsaved.unpacked(request.POST.get("unsaved", "")):
        refusal = unsaved.page(request, context["message"], 429, form)
    else:
        refusal = render(request, "refusal.html", context, status=429)
    refusal["Retry-After"] = int(wait.total_seconds())
    return refusal
