"""The help pages, the questions and the related games."""

from django.contrib import admin
from django.http import HttpRequest

from spades_site.content.admin.entry import EntryAdmin
from spades_site.content.admin.forms import SectionForm
from spades_site.content.models import RULES_SLUG, Question, RelatedGame, Section


@admin.register(Section)
class SectionAdmin(EntryAdmin):
    form = SectionForm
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
        """Editors can see a draft on its own page."""
        return obj.get_absolute_url()

    def has_delete_permission(self, request: HttpRequest, obj: Section | None = None) -> bool:
        return not (obj and obj.slug == RULES_SLUG) and super().has_delete_permission(request, obj)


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
