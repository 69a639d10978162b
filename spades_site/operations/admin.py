"""Overblik: one read-only page in the admin."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, path

from spades_site.operations import chores, health, queries, use
from spades_site.operations.models import Chore, Overview

PARTS = {
    "database": "Databasen",
    "broker": "Køen (Redis)",
    "workers": "Svær",
    "reviewers": "Gennemgange",
}
CHORES = {chores.BACKUP: "Seneste sikkerhedskopi", chores.CLEAN_UP: "Seneste oprydning"}
STATES = {
    "ok": "kører",
    "down": "svarer ikke",
    "read-only": "kan ikke skrives",
    "full": "mangler plads",
    "slow": "svarer ofte for sent",
    "unknown": "kan ikke nås",
    "unused": "bruges ikke",
    "in-process": "kører i webserveren",
}


@admin.register(Overview)
class OverviewAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.overview)
        return [path("", view, name="operations_overview_changelist")]

    def overview(self, request: HttpRequest) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        recent, parts, done = queries.recent_days(), health.parts(), Chore.objects.in_bulk()
        people = use.by_day([day.date for day in recent])
        context = {
            **self.admin_site.each_context(request),
            "title": "Overblik",
            "parts": [(name, parts[part], STATES[parts[part]]) for part, name in PARTS.items()],
            "chores": [(name, parts.get(part), done.get(part)) for part, name in CHORES.items()],
            "tables": queries.tables_now(),
            "use": people,
            "most_people": max(1, *(day.people for day in people)),
            "days": recent,
            "most": max(1, *(day.matches for day in recent)),
        }
        return TemplateResponse(request, "operations/overview.html", context)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
