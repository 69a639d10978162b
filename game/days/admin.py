"""The admin for the days' seeds. Every write goes through the service, which holds the lock."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path
from django.utils.dateformat import format as format_date

from game import days
from game.admin import rounds
from game.admin.base import UndeletableAdmin
from game.common.editing import CarefulAdmin
from game.days import seeds
from game.days.fields import NOT_A_DATE
from game.days.forms import SAFE_SEED_LENGTH, DayRangeForm, NewDayForm, SeedForm
from game.models import DailySeed
from game.rules import dealing
from game.services.errors import Refused


class WhenFilter(admin.SimpleListFilter):
    title, parameter_name = "tidspunkt", "tid"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("kommende", "I dag og frem"), ("tidligere", "Tidligere dage")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        lookup = {"kommende": "day__gte", "tidligere": "day__lt"}.get(self.value() or "")
        return queryset.filter(**{lookup: days.today()}) if lookup else queryset


@admin.register(DailySeed)
class DailySeedAdmin(CarefulAdmin, UndeletableAdmin):
    list_display = ["date", "state"]
    list_filter = [WhenFilter, "locked"]
    ordering = ["-day"]
    search_fields = ["day"]
    search_help_text = "Søg efter en dato, for eksempel 24.12.2026."
    actions = ["reroll"]

    @admin.display(description="dato", ordering="day")
    def date(self, obj: DailySeed) -> str:
        near = {-1: " (i går)", 0: " (i dag)", 1: " (i morgen)"}.get((obj.day - days.today()).days)
        return f"{format_date(obj.day, 'l').capitalize()} den {days.in_words(obj.day)}{near or ''}"

    @admin.display(description="status", ordering="locked")
    def state(self, obj: DailySeed) -> str:
        return "Låst: Nogen er begyndt på kampen" if obj.locked else "Kan ændres"

    @admin.display(description="fingeraftryk")
    def fingerprint(self, obj: DailySeed) -> str:
        return dealing.fingerprint(obj.seed)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        if not search_term.strip():
            return queryset, False
        if (day := days.parse_day(search_term)) is None:
            messages.warning(request, NOT_A_DATE)
        return queryset.filter(day=day), False

    def get_fields(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        return ["date", "state", "seed", "fingerprint"] if obj else ["day", "seed"]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["date", "state", "fingerprint"] if obj else []

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any
    ) -> Any:
        return super().get_form(
            request, obj, change, **kwargs, form=SeedForm if obj else NewDayForm
        )

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        # A form that was opened before the lock is let through, so that it is told why it fails.
        shown_locked = obj is not None and obj.locked and request.method != "POST"
        return not shown_locked and super().has_change_permission(request, obj)

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return super().changeform_view(request, *args, **kwargs)
        except Refused as refusal:
            typed = request.POST.get("seed", "").strip()
            messages.error(request, f"{refusal} Du skrev »{typed}«." if typed else str(refusal))
            return redirect(request.get_full_path())

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if original := context["original"]:
            context["deals"] = rounds.preview(original.seed)
        return super().render_change_form(request, context, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        seed = form.cleaned_data["seed"]
        if change:
            seeds.set_seed(obj, seed)
        else:
            added = seeds.add_day(obj.day, seed)
            obj.pk, obj.seed = added.pk, added.seed
        if len(obj.seed) < SAFE_SEED_LENGTH:
            messages.warning(
                request,
                "Frøet er så kort, at en spiller måske kan gætte det og se kortene på forhånd. "
                f"Brug helst mindst {SAFE_SEED_LENGTH} tegn.",
            )

    @admin.action(description="Bland nye kort til de valgte dage", permissions=["change"])
    def reroll(self, request: HttpRequest, queryset: QuerySet[DailySeed]) -> None:
        rerolled = locked = 0
        for each in queryset:
            try:
                seeds.set_seed(each)
            except Refused:
                locked += 1
            else:
                rerolled += 1
                self.log_change(request, each, "Blandede nye kort.")
        if rerolled:
            messages.success(request, f"{_days(rerolled)} har fået nye kort.")
        if locked:
            messages.error(request, f"{_days(locked)} er låst og har beholdt kortene.")

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.range_view)
        return [path("flere/", view, name="game_dailyseed_range"), *super().get_urls()]

    def range_view(self, request: HttpRequest) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        form = DayRangeForm(request.POST if request.method == "POST" else None)
        if form.is_valid():
            if added := seeds.add_days(form.cleaned_data["first"], form.cleaned_data["last"]):
                messages.success(request, f"{_days(added)} er oprettet.")
            else:
                messages.info(request, "Alle dagene havde kort i forvejen. Intet er ændret.")
            return redirect("admin:game_dailyseed_changelist")
        context = {"title": "Opret flere dage", "form": form, "opts": self.opts}
        return render(
            request,
            "admin/game/dailyseed/range.html",
            self.admin_site.each_context(request) | context,
        )


def _days(count: int) -> str:
    return "1 dag" if count == 1 else f"{count} dage"
