from datetime import date, timedelta
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils import timezone

from portal.harvesting.following import Choice
from portal.harvesting.models import LONGEST_QUERY, Kind
from portal.harvesting.services.openalex_queries import tidy_query
from portal.harvesting.subjects import PREPRINT_SERVERS, find_subject, subjects
from portal.importing.report import quote

PERIODS = {7: "week", 30: "month", 91: "three months", 365: "year", 1826: "five years"}


class Subjects(forms.MultipleChoiceField):
    widget = forms.CheckboxSelectMultiple

    def __init__(self, kind: Kind, label: str) -> None:
        super().__init__(choices=lambda: subjects(kind).items(), label=label, required=False)


class Queries(forms.CharField):
    """One query on each line."""

    def __init__(self, kind: Kind, label: str, help_text: str) -> None:
        widget = forms.Textarea({"rows": 2})
        super().__init__(
            label=label, help_text=help_text, widget=widget, required=False, max_length=10_000
        )
        self.kind = kind

    def clean(self, value: Any) -> list[str]:
        lines = (" ".join(line.split()) for line in super().clean(value).splitlines())
        try:
            return [_query(self.kind, line) for line in lines if line]
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None


class Suggested(forms.MultipleChoiceField):
    """Takes "kind:query", even if it has ceased to be a suggestion since the page was shown."""

    def clean(self, value: Any) -> list[Choice]:
        parts = (text.partition(":") for text in self.to_python(value) or [])
        try:
            return [(kind, _query(Kind(kind), query)) for kind, _, query in parts]
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None


class FollowForm(forms.Form):
    """Each field of subjects or queries is named for its kind."""

    def __init__(self, data: QueryDict | None) -> None:
        super().__init__(data, label_suffix="")

    suggested = Suggested(required=False)
    arxiv = Subjects(Kind.ARXIV, "arXiv categories")
    biorxiv = Subjects(Kind.BIORXIV, "bioRxiv subjects")
    medrxiv = Subjects(Kind.MEDRXIV, "medRxiv subjects")
    journal = Queries(Kind.JOURNAL, "Journals", "A name, ISSN or OpenAlex address on each line.")
    author = Queries(Kind.AUTHOR, "Authors", "A name, ORCID or OpenAlex address on each line.")
    topic = Queries(Kind.TOPIC, "Topics", "An OpenAlex topic’s name or address on each line.")
    words = Queries(
        Kind.WORDS,
        "Words in the title or abstract",
        'One search on each line, such as "coral reef" AND bleaching.',
    )
    days = forms.TypedChoiceField(
        label="Start with papers from",
        choices={days: f"the last {period}" for days, period in PERIODS.items()},
        coerce=int,
        initial=30,
    )

    def clean(self) -> None:
        if not self.errors and not self.choices():
            raise forms.ValidationError("Tick or type at least one thing to follow.")

    def choices(self) -> list[Choice]:
        chosen = [(kind.value, query) for kind in Kind for query in self.cleaned_data[kind]]
        return list(dict.fromkeys(self.cleaned_data["suggested"] + chosen))

    def first_day(self) -> date:
        return timezone.now().date() - timedelta(days=self.cleaned_data["days"])

    def subject_fields(self) -> list[forms.BoundField]:
        return [self[kind] for kind in PREPRINT_SERVERS]

    def query_fields(self) -> list[forms.BoundField]:
        return [self[kind] for kind in Kind if kind not in PREPRINT_SERVERS]


def _query(kind: Kind, text: str) -> str:
    if len(text) > LONGEST_QUERY:
        raise ValueError(f"{quote(text)} is over {LONGEST_QUERY} characters long.")
    query = find_subject(kind, text) if kind in PREPRINT_SERVERS else tidy_query(kind, text)
    if not (query.isprintable() and any(map(str.isalnum, query))):
        raise ValueError(f"{quote(text)} is nothing that can be followed.")
    return query
