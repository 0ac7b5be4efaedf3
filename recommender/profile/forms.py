from django import forms

from recommender.profile.wording import EXPERTS, TERMS
from tracking.steering.models import LONGEST_MUTE, Mute


class PinForm(forms.Form):
    """An empty term unpins."""

    family = forms.ChoiceField(choices=[(family, family) for family in EXPERTS])
    term = forms.TypedChoiceField(
        choices=list(enumerate(TERMS)), coerce=int, empty_value=None, required=False
    )


class MuteForm(forms.Form):
    kind = forms.ChoiceField(choices=Mute.Kind.choices, label="What to mute")
    value = forms.CharField(
        max_length=LONGEST_MUTE,
        label="Phrase, name or category",
        error_messages={"required": "Type a word or a name to mute."},
    )
