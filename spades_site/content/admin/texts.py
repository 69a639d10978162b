"""The help pages, the questions and the related games."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.admin import actions
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from game.views.refusals import refusal_page
from spades_site.content.admin.entry import EntryAdmin
from spades_site.content.admin.forms import SectionForm
from spades_site.content.models import RULES_SLUG, Question, RelatedGame, Section

RULES_STAY = "Siden med reglerne kan ikke slettes, fordi menuen på alle sider linker til den."


@admin.register(Section)
class SectionAdmin(EntryAdmin):
    form = SectionForm
    actions = ["delete_selected"]
    list_display = ["title", "position", "published", "changed_at"]
    search_fields = ["title", "description", "intro", "body"]
    fields = [
        "title",
        "description",
        "intro",
        "body",
        "label",
        "slug",
        "position",
        "published",
    ]

    def view_on_site(self, obj: Section) -> str:  # type: ignore[override]
        """The page's address, for a draft too: editors can see it there."""
        return obj.get_absolute_url()

    def has_delete_permission(self, request: HttpRequest, obj: Section | None = None) -> bool:
        return not (obj and obj.slug == RULES_SLUG) and super().has_delete_permission(request, obj)

    def delete_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        page = self.get_object(request, object_id)
        if isinstance(page, Section) and page.slug == RULES_SLUG:
            back = reverse("admin:content_section_changelist")
            link = {"link_url": back, "link_text": "Til hjælpesiderne"}
            return refusal_page(request, "Reglerne skal blive", RULES_STAY, 403, **link)
        return super().delete_view(request, object_id, extra_context)

    @admin.action(description="Slet valgte %(verbose_name_plural)s", permissions=["delete"])
    def delete_selected(self, request: HttpRequest, pages: QuerySet[Section]) -> Any:
        """Deletes the selected pages except the rules, and says why those stay."""
        # Django's own action would blame the editor's permissions.
        if pages.filter(slug=RULES_SLUG).exists():
            messages.warning(request, RULES_STAY)
        others = pages.exclude(slug=RULES_SLUG)
        return actions.delete_selected(self, request, others) if others else None


@admin.register(Question)
class QuestionAdmin(EntryAdmin):
    list_display = ["question", "position", "published", "changed_at"]
    search_fields = ["question", "answer"]
    fields = ["question", "answer", "position", "published"]


@admin.register(RelatedGame)
class RelatedGameAdmin(EntryAdmin):
    list_display = ["name", "address", "position", "on_front", "published"]
    list_editable = ["position", "on_front", "published"]
    search_fields = ["name", "description"]
    fields = ["name", "description", "address", "on_front", "position", "published"]
