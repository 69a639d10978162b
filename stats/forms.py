from datetime import date

from django import forms

from game import days
from game.days.fields import DayField


class FindDayForm(forms.Form):
    """Asks for a day that can be played."""

    dato = DayField(label="Gå til en dato")

    def clean_dato(self) -> date:
        day: date = self.cleaned_data["dato"]
        if day > days.today():
            raise forms.ValidationError(
                "Den dag er ikke kommet endnu. Der er nye kort hver nat ved midnat, dansk tid."
            )
        return day
