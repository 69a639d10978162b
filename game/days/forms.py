"""The forms for a day's seed and for a range of days."""

from datetime import date, timedelta
from typing import Any

from django import forms

from game import days
from game.days.fields import DayField
from game.models import DailySeed
from game.models.seeds import SEED_LENGTH

MOST_DAYS_AT_ONCE = 366
MOST_DAYS_AHEAD = 2 * 366
SAFE_SEED_LENGTH = 20
EMOJI_JOINER = "\N{ZERO WIDTH JOINER}"


def not_too_far_ahead(day: date) -> None:
    last = days.today() + timedelta(MOST_DAYS_AHEAD)
    if day > last:
        raise forms.ValidationError(f"Du kan kun oprette dage frem til den {days.in_words(last)}.")


class SeedForm(forms.ModelForm):  # type: ignore[type-arg]
    seed = forms.CharField(
        label="Frø",
        required=False,
        max_length=SEED_LENGTH,
        error_messages={
            "max_length": "Et frø har højst %(limit_value)d tegn. Dit har %(show_value)d."
        },
        widget=forms.TextInput(attrs={"class": "seed", "autocomplete": "off"}),
        help_text=(
            "Teksten, der bestemmer dagens kort. Lad feltet stå tomt for at få et tilfældigt frø. "
            f"Skriver du selv et, så brug mindst {SAFE_SEED_LENGTH} tegn, som ingen kan gætte: "
            "Spillerne ser frøets fingeraftryk og kan prøve sig frem. "
            "Frøet bliver offentligt, når dagen er omme."
        ),
    )

    class Meta:
        model = DailySeed
        fields = ["seed"]

    def clean_seed(self) -> str:
        # Players copy the seed to check the deal, so all of it must be visible.
        seed = " ".join(self.cleaned_data["seed"].split())
        if not seed.replace(EMOJI_JOINER, "").isprintable():
            raise forms.ValidationError("Frøet må ikke indeholde usynlige tegn.")
        # A past day's seed is public, so reusing one would give the cards away.
        if twin := DailySeed.objects.filter(seed=seed).exclude(pk=self.instance.pk).first():
            raise forms.ValidationError(f"Det frø bruges allerede den {twin}. Vælg et andet.")
        return seed


class NewDayForm(SeedForm):
    day = DayField(
        label="Dato",
        validators=[not_too_far_ahead],
        error_messages={
            "unique": "Den dag har allerede kort. Find den på listen for at ændre dem."
        },
    )

    class Meta(SeedForm.Meta):
        fields = ["day", "seed"]

    def get_initial_for_field(self, field: forms.Field, field_name: str) -> Any:
        # An empty field means a random seed, and says so better than 64 random characters.
        return "" if field_name == "seed" else super().get_initial_for_field(field, field_name)


class DayRangeForm(forms.Form):
    first = DayField(label="Fra og med", validators=[not_too_far_ahead], initial=days.today)
    last = DayField(
        label="Til og med",
        validators=[not_too_far_ahead],
        initial=lambda: days.today() + timedelta(30),
    )

    def clean(self) -> None:
        first, last = self.cleaned_data.get("first"), self.cleaned_data.get("last")
        if first and last and last < first:
            self.add_error("last", "Den sidste dag må ikke ligge før den første.")
        elif first and last and (last - first).days >= MOST_DAYS_AT_ONCE:
            self.add_error("last", f"Du kan højst oprette {MOST_DAYS_AT_ONCE} dage ad gangen.")
