import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django import forms

from game.fairness.proofs import Deal, Proof
from game.models.seeds import SEED_LENGTH
from game.rules import dealing

LAST_ROUND = 999
AS_TYPED = {"autocomplete": "off", "autocapitalize": "none", "spellcheck": "false"}
NO_NUL = {"null_characters_not_allowed": "Feltet indeholder et ugyldigt tegn."}


class SeedCheckForm(forms.Form):
    """Deals a round from any seed. The field names are Danish, as they show in the address."""

    froe = forms.CharField(
        label="Frø",
        max_length=SEED_LENGTH,
        widget=forms.TextInput(AS_TYPED),
        error_messages={
            "required": "Skriv eller indsæt et frø.",
            "max_length": f"Et frø har højst {SEED_LENGTH} tegn.",
            **NO_NUL,
        },
    )
    aftryk = forms.CharField(
        label="Fingeraftryk, du har gemt (valgfrit)",
        required=False,
        widget=forms.TextInput(AS_TYPED),
        error_messages=NO_NUL,
    )
    runde = forms.IntegerField(
        label="Runde",
        required=False,
        initial=1,
        min_value=1,
        max_value=LAST_ROUND,
        error_messages=dict.fromkeys(
            ("invalid", "min_value", "max_value"),
            f"Runden skal være et helt tal fra 1 til {LAST_ROUND}.",
        ),
    )

    def __init__(self, data: Mapping[str, Any] | None, proof: Proof | None) -> None:
        super().__init__(data, initial={"froe": proof and proof.seed}, label_suffix="")
        self.proof = proof
        # A browser would cut a seed that was pasted with a space before it, and say nothing.
        del self.fields["froe"].widget.attrs["maxlength"]

    def clean_aftryk(self) -> str:
        """The whole fingerprint, or its beginning, which is all that a small screen shows."""
        digits = "".join(filter(str.isalnum, self.cleaned_data["aftryk"].lower()))
        if self.cleaned_data["aftryk"] and not re.fullmatch("[0-9a-f]{8,64}", digits):
            raise forms.ValidationError(
                "Et fingeraftryk har 64 tegn fra 0 til 9 og a til f. Skriv mindst de første 8."
            )
        return digits

    @property
    def fingerprint(self) -> str:
        return dealing.fingerprint(self.cleaned_data["froe"])

    @property
    def agrees(self) -> bool:
        return self.fingerprint.startswith(self.cleaned_data["aftryk"])

    @property
    def deal(self) -> Deal:
        """The round asked for, seen from the visitor's seat if the seed is the page's match's."""
        seed, number = self.cleaned_data["froe"], self.cleaned_data["runde"] or 1
        if self.proof and self.proof.seed == seed:
            return replace(self.proof.deals[:number][-1], number=number)
        return Deal(seed, number)
