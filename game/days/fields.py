"""A form field for a date as Danes type it."""

from datetime import date
from typing import Any

from django import forms

from game import days

NOT_A_DATE = "Det er ikke en gyldig dato. Skriv dag, måned og år, for eksempel 4.3.2026."


class DayField(forms.Field):
    widget = forms.TextInput(attrs={"placeholder": "dd.mm.åååå", "autocomplete": "off"})
    default_error_messages = {
        "required": "Skriv en dato, for eksempel 4.3.2026.",
        "invalid": NOT_A_DATE,
    }

    def prepare_value(self, value: Any) -> Any:
        return f"{value:%d.%m.%Y}" if isinstance(value, date) else value

    def to_python(self, value: Any) -> date | None:
        if isinstance(value, date):
            return value
        if not value or not value.strip():
            return None
        if (day := days.parse_day(value)) is None:
            raise forms.ValidationError(self.error_messages["invalid"], code="invalid")
        return day

    def validate(self, value: date | None) -> None:
        super().validate(value)
        if value and value < days.FIRST_DAY:
            raise forms.ValidationError(
                f"Den første dagens kamp er fra den {days.in_words(days.FIRST_DAY)}."
            )
