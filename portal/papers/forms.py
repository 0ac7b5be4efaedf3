from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.admin.widgets import AutocompleteSelect, AutocompleteSelectMultiple
from django.core.validators import ProhibitNullCharactersValidator, URLValidator

from portal.categories.models import Category
from portal.importing.cleaning import clean_record
from portal.importing.matching import random_id
from portal.importing.records import Record
from portal.papers.identifiers import find_papers, parse_arxiv_id, parse_doi, parse_pubmed_id
from portal.papers.models import Paper, Placement
from portal.papers.writing import first_day

_CATEGORY = Placement._meta.get_field("category")


class LinesField(forms.Field):
    """A list of texts, typed one to a line."""

    widget = forms.Textarea(attrs={"rows": 4, "class": "vLargeTextField"})
    default_validators = [ProhibitNullCharactersValidator()]

    def prepare_value(self, value: list[str] | str | None) -> str | None:
        return "\n".join(value) if isinstance(value, list) else value

    def to_python(self, value: str | None) -> list[str]:
        return [line.strip() for line in (value or "").splitlines() if line.strip()]


class PaperForm(forms.ModelForm[Paper]):
    public_id = forms.CharField(
        label="Id",
        max_length=255,
        required=False,
        help_text="Used in addresses, imports and exports. Leave it empty to have one made.",
    )
    authors = LinesField(required=False, help_text="One to a line.")
    keywords = LinesField(required=False, help_text="One to a line.")
    url = forms.URLField(
        label="URL",
        max_length=2000,
        required=False,
        assume_scheme="https",
        validators=[URLValidator(["http", "https"], message="Use an http or https address.")],
        widget=forms.URLInput(attrs={"class": "vLargeTextField"}),
    )
    primary_category = forms.ModelChoiceField(
        Category.objects.all(), required=False, widget=AutocompleteSelect(_CATEGORY, admin.site)
    )
    other_categories = forms.ModelMultipleChoiceField(
        Category.objects.all(),
        required=False,
        widget=AutocompleteSelectMultiple(_CATEGORY, admin.site),
    )

    class Meta:
        model = Paper
        fields = [
            "title",
            "authors",
            "abstract",
            "abstract_is_model_written",
            "primary_category",
            "other_categories",
            "published",
            "venue",
            "doi",
            "arxiv_id",
            "pubmed_id",
            "is_retracted",
            "url",
            "keywords",
            "public_id",
        ]
        widgets = {
            "title": forms.Textarea(attrs={"rows": 2, "class": "vLargeTextField"}),
            "venue": forms.TextInput(attrs={"class": "vLargeTextField"}),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        placements = Placement.objects.filter(paper_id=self.instance.pk, inferred=False)
        self._placed = list(placements.order_by("position").values_list("category", flat=True))
        if self._placed:
            self.initial["primary_category"], *self.initial["other_categories"] = self._placed

    def clean_public_id(self) -> str:
        typed: str = self.cleaned_data["public_id"]
        if typed and typed != self.instance.public_id:
            self._refuse_if_taken(typed)
            self.instance.id_is_made = False
        elif not self.instance.public_id:
            self.instance.id_is_made = True
        return typed or self.instance.public_id or random_id()

    def clean_published(self) -> str:
        published: str = self.cleaned_data["published"]
        try:
            first_day(published)
        except ValueError:
            raise forms.ValidationError("Use a real date: YYYY, YYYY-MM or YYYY-MM-DD.") from None
        return published

    def clean_doi(self) -> str:
        return self._identifier("doi", parse_doi, "a DOI, which looks like 10.1000/182")

    def clean_arxiv_id(self) -> str:
        return self._identifier("arxiv_id", parse_arxiv_id, "an arXiv id, such as 1706.03762")

    def clean_pubmed_id(self) -> str:
        return self._identifier("pubmed_id", parse_pubmed_id, "a PubMed id, a number", "PMID:")

    def _identifier(
        self, name: str, parse: Callable[[str], str], kind: str, prefix: str = ""
    ) -> str:
        value = parse(self.cleaned_data[name])
        if self.cleaned_data[name] and not value:
            raise forms.ValidationError(f"That is not {kind}.")
        if value and name in self.changed_data:
            self._refuse_if_taken(prefix + value)
        return value

    def _refuse_if_taken(self, reference: str) -> None:
        holders = Paper.objects.filter(pk__in=find_papers([reference]).values())
        if holder := holders.exclude(pk=self.instance.pk).first():
            raise forms.ValidationError(
                f"That belongs to “{holder}”. You can merge the two papers."
            )

    def clean(self) -> dict[str, Any] | None:
        """Refuse the ids and titles that an import would."""
        if not self.errors:
            record = Record(id=self.cleaned_data["public_id"], title=self.cleaned_data["title"])
            try:
                clean_record(record)
            except ValueError as error:
                raise forms.ValidationError(f"The paper was not saved: {error}.") from None
        return super().clean()

    def ordered_categories(self) -> list[Category]:
        """The primary category, then the others: those it had keep their order."""
        positions = {pk: position for position, pk in enumerate(self._placed)}
        others = sorted(
            self.cleaned_data["other_categories"],
            key=lambda category: positions.get(category.pk, len(positions)),
        )
        primary = self.cleaned_data["primary_category"]
        return [primary, *others] if primary else others
