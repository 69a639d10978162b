"""The editors' forms. They tidy pasted text, and refuse with a reason rather than cut or guess."""

from typing import Any

from django import forms
from django.core.validators import URLValidator

from spades_site.content.markup.parser import problems
from spades_site.content.text import danish_slug, tidy, tidy_line

OVERTAKEN = (
    "Teksten er blevet ændret, mens du havde den åben, så din udgave er ikke gemt endnu. "
    "Åbn Historik i en ny fane for at se ændringen, eller gem igen for at bruge din udgave."
)


class LineField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return tidy_line(value or "")

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        # Given a maxlength, a browser cuts a long paste without a word.
        return {}


class MarkdownField(LineField):
    def to_python(self, value: Any) -> str:
        return tidy(value or "")

    def run_validators(self, value: str) -> None:
        super().run_validators(value)
        if found := problems(value):
            raise forms.ValidationError(found)


class AddressField(forms.URLField):
    default_validators = [URLValidator(schemes=["http", "https"])]
    default_error_messages = {
        "invalid": "Skriv adressen på en hjemmeside, fx https://eksempel.dk/."
    }

    def __init__(self, **options: Any) -> None:
        super().__init__(**options, assume_scheme="https")

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {}


class EntryForm(forms.ModelForm):  # type: ignore[type-arg]
    seen = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.stamp = self.instance.changed_at.isoformat() if self.instance.pk else ""
        self.initial["seen"] = self.stamp

    def clean(self) -> dict[str, Any] | None:
        if self.stamp and self.cleaned_data.get("seen") not in ("", None, self.stamp):
            # The editor has now been told, so saving once more goes through.
            self.data = {**{name: self.data[name] for name in self.data}, "seen": self.stamp}
            raise forms.ValidationError(OVERTAKEN)
        return super().clean()


class SectionForm(EntryForm):
    slug = LineField(
        label="Adresse",
        required=False,
        help_text="Det sidste led i /hjaelp/strategi/. Er feltet tomt, bruges navnet i menuen.",
    )

    class Meta:
        widgets = {"description": forms.Textarea}

    def clean_slug(self) -> str:
        slug = danish_slug(self.cleaned_data["slug"] or self.data.get("label", ""))
        if not slug:
            raise forms.ValidationError("Skriv en adresse med bogstaver eller tal, fx strategi.")
        return slug
