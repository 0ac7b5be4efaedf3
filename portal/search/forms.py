from datetime import date
from typing import Any

from django import forms

from portal.search.filters import Filters
from portal.search.queries import MAX_QUERY_LENGTH

LAST_PAGE = 40
TOO_LONG = {"max_length": f"A search can have up to {MAX_QUERY_LENGTH} characters."}
NOT_A_DATE = {"invalid": "Write the date as YYYY-MM-DD."}
NO_SUCH_PAGE = dict.fromkeys(
    ["invalid", "min_value", "max_value"], f"Results are on pages 1 to {LAST_PAGE}."
)


def _text_field() -> forms.CharField:
    return forms.CharField(required=False, max_length=MAX_QUERY_LENGTH, error_messages=TOO_LONG)


class SearchForm(forms.Form):
    q = _text_field()
    author = _text_field()
    category = _text_field()
    since = forms.DateField(required=False, error_messages=NOT_A_DATE)
    until = forms.DateField(required=False, error_messages=NOT_A_DATE)
    page = forms.IntegerField(
        required=False, min_value=1, max_value=LAST_PAGE, error_messages=NO_SUCH_PAGE
    )

    def clean(self) -> dict[str, Any]:
        asked = self.cleaned_data
        if (asked.get("since") or date.min) > (asked.get("until") or date.max):
            raise forms.ValidationError("The first date is after the last. Swap them.")
        return asked

    def filters(self) -> Filters:
        names = ("author", "category", "since", "until")
        return Filters(**{name: self.cleaned_data[name] for name in names})
