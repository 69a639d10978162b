"""Admin forms that never overwrite a colleague's change unseen, and cut no text."""

from datetime import datetime
from hashlib import sha256
from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.db.models import Model, QuerySet
from django.forms.models import model_to_dict
from django.http import HttpRequest
from django.utils.text import get_text_list


class CarefulForm(forms.ModelForm):  # type: ignore[type-arg]
    """A form that notices another editor's change.

    `seen` has a mark for each field's stored value, from when the form was opened.
    """

    seen = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field in self.fields.values():
            field.widget.attrs.pop("maxlength", None)  # a browser cuts a paste without a word
        model, pk = type(self.instance), self.instance.pk
        stored = model._default_manager.filter(pk=pk).first()
        values = model_to_dict(stored or self.instance, list(self.fields)) if pk else {}
        self.marks = {name: _mark(value) for name, value in values.items()}
        # A form that adds has seen nothing, and a colleague may make its row first.
        self.initial["seen"] = ".".join(self.marks.values()) or "nothing"

    def clean(self) -> dict[str, Any] | None:
        seen = self.cleaned_data.get("seen") or self.initial["seen"]
        was = dict(zip(self.marks, seen.split("."), strict=False))
        overtaken = [
            f"»{self.fields[name].label}«"
            for name, mark in self.marks.items()
            if mark not in (was.get(name), _mark(self.cleaned_data.get(name)))
        ]
        if overtaken:
            # The editor has now been told, so saving once more goes through.
            self.data = self.data.copy()  # type: ignore[attr-defined]
            self.data["seen"] = self.initial["seen"]
            raise forms.ValidationError(
                f"Siden er blevet ændret{by_whom(self.instance)}, mens du havde den åben: "
                f"{get_text_list(overtaken, 'og')}. Din udgave står nedenfor og er ikke gemt. Åbn "
                "siden i en ny fane for at se ændringen, eller gem igen for at bruge din udgave."
            )
        return super().clean()


class CarefulAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any
    ) -> Any:
        if kwargs.get("fields"):
            kwargs["fields"] = [name for name in kwargs["fields"] if name != "seen"]
        form = super().get_form(request, obj, change=change, **kwargs)
        return type(form.__name__, (CarefulForm, form), {"Meta": form.Meta})  # type: ignore[attr-defined]

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        *earlier, (title, last) = super().get_fieldsets(request, obj)
        fields = [name for name in last["fields"] if name != "seen"]
        if obj is None or self.has_change_permission(request, obj):
            fields.append("seen")
        return [*earlier, (title, {**last, "fields": fields})]


def by_whom(changed: Model) -> str:
    """Who changed it last by the admin's log, such as " af rikke". Empty if it does not say."""
    opts = changed._meta
    of_model = {"content_type__app_label": opts.app_label, "content_type__model": opts.model_name}
    latest = LogEntry.objects.filter(**of_model, object_id=changed.pk).first()
    return f" af {latest.user}" if latest else ""


def _mark(value: Any) -> str:
    if isinstance(value, list | QuerySet):
        value = sorted(each.pk for each in value)
    elif isinstance(value, datetime):
        value = int(value.timestamp())
    return sha256(ascii(value).encode()).hexdigest()[:10]
