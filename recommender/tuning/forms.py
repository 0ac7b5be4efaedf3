from django import forms
from django.http import QueryDict

from recommender.confidences.models import CUTOFF, ExpertSetting
from recommender.profile.wording import EXPERTS, TERMS
from tracking.mining.models import MiningThresholds


class ThresholdsForm(forms.ModelForm[MiningThresholds]):
    class Meta:
        model = MiningThresholds
        fields = [
            "interest_support",
            "behavior_support",
            "minimum_count",
            "expiry",
            "cluster_distance",
        ]


class ExpertForm(forms.ModelForm[ExpertSetting]):
    confidence = forms.TypedChoiceField(
        choices=[("", "Learnt"), *((term, f"{term}/7 {name}") for term, name in enumerate(TERMS))],
        label="Site confidence",
        coerce=int,
        empty_value=None,
        required=False,
    )

    class Meta:
        model = ExpertSetting
        fields = ["is_on", "cutoff", "confidence"]

    def __init__(self, data: QueryDict | None, setting: ExpertSetting) -> None:
        super().__init__(data, instance=setting, prefix=setting.family)
        self.title, self.description = EXPERTS[setting.family]
        for field in self.fields.values():
            field.widget.attrs["aria-label"] = f"{self.title}: {field.label}"
        self.fields["cutoff"].widget.attrs.update(min=1, max=CUTOFF, placeholder=CUTOFF)
