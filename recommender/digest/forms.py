from typing import Any

from django import forms

from portal.accounts.forms import unclaimed
from portal.accounts.models import Reader
from recommender.digest.models import Frequency


class DigestForm(forms.Form):
    frequency = forms.TypedChoiceField(
        label="Send me a digest", choices=Frequency.choices, coerce=int, widget=forms.RadioSelect
    )
    address = forms.EmailField(
        label="E-mail address",
        max_length=254,
        required=False,
        help_text="We mail it a link first. Once confirmed, it also receives password resets.",
        widget=forms.EmailInput(attrs={"autocomplete": "email"}),
    )

    def __init__(self, reader: Reader, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        self.reader = reader

    def clean_address(self) -> str:
        address = self.cleaned_data["address"].lower()
        if not address and self.cleaned_data.get("frequency"):
            raise forms.ValidationError("A digest needs an address to go to.")
        return unclaimed(address, self.reader)
