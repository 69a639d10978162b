"""Matches, to be read and never changed."""

import re
from typing import Any
from uuid import UUID

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from game.admin import rounds
from game.admin.base import UndeletableAdmin
from game.common.charts import danish_number
from game.models import Match
from game.rules.seats import pair_of
from game.table.house_rules import sentences
from game.templatetags.cards import points

# A whole id, also inside an address or a file name, or else the beginning of one.
WHOLE_ID = re.compile(r"[0-9a-f]{8}(?:-?[0-9a-f]{4}){3}-?[0-9a-f]{12}")
START_OF_ID = re.compile(r"[0-9a-f]{4,32}")


@admin.register(Match)
class MatchAdmin(UndeletableAdmin):
    list_display = ["short_id", "created_at", "kind", "level", "status", "score", "stand_in_moves"]
    list_filter = ["kind", "level", "status"]
    ordering = ["-created_at", "-id"]
    sortable_by = ["created_at", "stand_in_moves"]
    search_fields = ["id"]
    search_help_text = (
        "Søg efter kampens id, de første mindst fire tegn af det eller kampens adresse."
    )
    show_full_result_count = False
    view_on_site = False  # only its own player can open a match on the site
    fieldsets = [
        (None, {"fields": ["id", "kind", "day", "level", "target", "rules", "status", "score"]}),
        (
            "Flere oplysninger",
            {
                "classes": ["collapse"],
                "fields": [
                    *("helped", "late", "created_at", "begun_at", "moved_at", "finished_at"),
                    *("fingerprint", "hard_moves", "stand_in_moves", "average_wait"),
                ],
            },
        ),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        return super().get_queryset(request).prefetch_related("taken_seats")

    @admin.display(description="id")
    def short_id(self, obj: Match) -> str:
        return obj.id.hex[:8]

    @admin.display(description="stilling")
    def score(self, obj: Match) -> str:
        """The match's score, with pair 0's first, like the status."""
        seat = max(obj.seats, key=lambda seat: seat.rounds_played)
        scores = seat.score_us, seat.score_them
        return " mod ".join(map(points, reversed(scores) if pair_of(seat.number) else scores))

    @admin.display(description="husregler")
    def rules(self, obj: Match) -> str:
        return " ".join(sentences(obj.rules)) or "ingen"

    @admin.display(description="fingeraftryk")
    def fingerprint(self, obj: Match) -> str:
        return obj.fingerprint

    @admin.display(description="ventetid pr. træk på Svær")
    def average_wait(self, obj: Match) -> str | None:
        if not obj.hard_moves:
            return None
        return f"{danish_number(obj.hard_wait_ms / obj.hard_moves / 1000)} sek."

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        if not (term := search_term.strip().lower()):
            return queryset, False
        whole = WHOLE_ID.search(term)
        digits = (whole[0] if whole else term).replace("-", "")
        if not START_OF_ID.fullmatch(digits):
            return queryset.none(), False
        # A range uses the primary key's index, which a search in the id's text would not.
        return queryset.filter(id__range=[UUID(digits.ljust(32, fill)) for fill in "0f"]), False

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        stored = context["original"].rounds.order_by("number")
        context["rounds"] = [rounds.round_row(round) for round in stored]
        return super().render_change_form(request, context, *args, **kwargs)
