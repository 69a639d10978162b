"""Saving from a list that may be stale: only what the editor changed on it is written."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse, QueryDict

from game.common.editing import by_whom
from game.common.http import whole_number

MOST_ROWS = 1000


class RowForm(forms.ModelForm):  # type: ignore[type-arg]
    """A row of an editable list. Beside each field, it sends back the value that it showed."""

    overtaken = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            sent = self.add_initial_prefix(name) in self.data
            field.show_hidden_initial = sent or not self.is_bound

    def clean(self) -> dict[str, Any] | None:
        for name in [name for name in self.cleaned_data if name in self.initial and name != "id"]:
            field, shown, stored = (
                self.fields[name],
                self.add_initial_prefix(name),
                self.initial[name],
            )
            if shown not in self.data or not field.has_changed(stored, self.data[shown]):
                continue
            self.overtaken = True
            if name not in self.changed_data:
                self.cleaned_data[name] = stored
            elif self.cleaned_data[name] != stored:
                self.data[shown] = str(stored)  # type: ignore[index]
                self.add_error(
                    name,
                    f"Ændret til {stored}{by_whom(self.instance)}, mens du havde listen åben. "
                    "Gem igen for at bruge dit tal.",
                )
        return super().clean()


class EditableList(admin.ModelAdmin):  # type: ignore[type-arg]
    def get_changelist_form(self, request: HttpRequest, **kwargs: Any) -> Any:
        return super().get_changelist_form(request, **kwargs, form=RowForm)

    def get_changelist_formset(self, request: HttpRequest, **kwargs: Any) -> Any:
        class Rows(forms.BaseModelFormSet):  # type: ignore[type-arg]
            def clean(self) -> None:
                for row in self.forms:
                    if isinstance(row, RowForm) and row.overtaken and not row.errors:
                        messages.warning(
                            request,
                            f"»{row.instance}« er blevet ændret{by_whom(row.instance)}, mens du "
                            "havde listen åben. Den ændring er bevaret.",
                        )

        return super().get_changelist_formset(request, **kwargs, formset=Rows)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if "_save" in request.POST:
            request.POST = self._without_deleted_rows(request)  # type: ignore[assignment]
        response = super().changelist_view(request, extra_context)
        listed = getattr(response, "context_data", {}).get("cl")
        if listed and listed.formset and listed.formset.is_bound:
            # Django would pair the sent rows with the list in its present order.
            listed.result_list = [row.instance for row in listed.formset.initial_forms]
        return response

    def _without_deleted_rows(self, request: HttpRequest) -> QueryDict:
        sent = request.POST
        count = min(whole_number(sent.get("form-TOTAL_FORMS")) or 0, MOST_ROWS)
        ids = set(self.model.objects.values_list("pk", flat=True))
        rows = [row for row in range(count) if whole_number(sent.get(f"form-{row}-id")) in ids]
        kept = QueryDict(mutable=True)
        kept["_save"] = ""
        kept["form-TOTAL_FORMS"] = kept["form-INITIAL_FORMS"] = str(len(rows))
        for place, row in enumerate(rows):
            for name in ("id", *self.list_editable):
                for prefix in ("form", "initial-form"):
                    if (value := sent.get(f"{prefix}-{row}-{name}")) is not None:
                        kept[f"{prefix}-{place}-{name}"] = value
        if len(rows) < count:
            messages.warning(request, "Noget på listen er blevet slettet, mens du havde den åben.")
        return kept
