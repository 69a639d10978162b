"""The editors' forms. They tidy pasted text, and refuse with a reason rather than cut or guess."""

from typing import Any

from django import forms
from django.core.validators import URLValidator

from spades_site.content.markup.parser import problems
from spades_site.content.text import danish_slug, tidy, tidy_line


class LineField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return tidy_line(value or "")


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


class SectionForm(forms.ModelForm):  # type: ignore[type-arg]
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
