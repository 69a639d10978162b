"""A guard for the admin's lists, which take any field as a filter in their address."""

from django.contrib import admin
from django.http import HttpRequest


class PrintableLookups(admin.ModelAdmin):  # type: ignore[type-arg]
    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # Postgres answers a NUL or a broken regular expression with an error.
        plain = value.isprintable() and not lookup.endswith("regex")
        return plain and super().lookup_allowed(lookup, value, request)  # type: ignore[arg-type]
