"""What the admin's lists of matches, of days and for Lær have in common."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest


class UndeletableAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    show_facets = admin.ShowFacets.NEVER

    class Media:
        css = {"all": ["css/stats-admin.css"]}

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Whether the list offers this filter. Django's default lets any field be searched."""
        offered = {f"{name}__exact" for name in self.list_filter if isinstance(name, str)}
        offered |= {getattr(each, "parameter_name", "") for each in self.list_filter}
        return lookup in offered and value.isprintable()
