"""A list's form in admin. A formset would build, and check, a form for each of 1,000 papers."""

import math
from collections.abc import Mapping
from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.admin.widgets import AutocompleteSelectMultiple
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import SafeString

from portal.lists.models import CuratedList, Pick
from portal.lists.picking import MOST_PICKS, append_picks, renumber
from portal.papers.models import Paper

POSITION = forms.IntegerField(min_value=0, required=False)


class PaperChooser(AutocompleteSelectMultiple):
    def get_url(self) -> str:
        return reverse("admin:portal_curatedlist_papers")


class PicksTable(forms.Widget):
    """Its value is what was typed, under names such as position-12 and remove-12."""

    # Each pick's key and title, in order.
    picks: list[tuple[int, str]]

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> dict[str, str]:
        return {key: data[key] for key in data if key.startswith(("position-", "remove-"))}

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        typed = value or {}
        rows = [
            (str(key), title, typed.get(f"position-{key}", str(place)), f"remove-{key}" in typed)
            for place, (key, title) in enumerate(self.picks, start=1)
        ]
        return render_to_string("admin/portal/curatedlist/picks.html", {"rows": rows})


class CuratedListForm(forms.ModelForm[CuratedList]):
    new_papers = forms.ModelMultipleChoiceField(
        Paper.objects.public(),
        label="Add papers",
        help_text="Type words from a title, or an id. They go last, in this order.",
        required=False,
        widget=PaperChooser(Pick._meta.get_field("paper"), admin.site),
    )
    listed = forms.Field(label="Papers", required=False, widget=PicksTable)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        picks = Pick.objects.filter(curated_list=self.instance.pk)
        self.fields["listed"].widget.picks = list(picks.values_list("pk", "paper__title"))

    def clean_new_papers(self) -> list[Paper]:
        chosen = {str(paper.pk): paper for paper in self.cleaned_data["new_papers"]}
        return [chosen[key] for key in self["new_papers"].data or ()]

    def clean_listed(self) -> list[int]:
        """The keys of the picks that stay, in their new order."""
        typed = self.cleaned_data["listed"] or {}
        order = {
            key: _rank(POSITION.clean(typed.get(f"position-{key}", place)), place)
            for place, (key, _) in enumerate(self.fields["listed"].widget.picks, start=1)
            if f"remove-{key}" not in typed
        }
        return sorted(order, key=order.__getitem__)

    def clean(self) -> None:
        total = sum(len(self.cleaned_data.get(name, ())) for name in ("listed", "new_papers"))
        if total > MOST_PICKS:
            self.add_error("new_papers", f"A list can have up to {MOST_PICKS:,} papers.")

    def save_picks(self) -> None:
        shown = {key for key, _ in self.fields["listed"].widget.picks}
        kept = self.cleaned_data["listed"]
        Pick.objects.filter(pk__in=shown.difference(kept)).delete()
        renumber(kept)
        append_picks(self.instance, self.cleaned_data["new_papers"])


def _rank(wanted: int | None, place: int) -> tuple[float, int]:
    """A paper that is given a taken position displaces its holder. With none, it goes last."""
    return (math.inf, place) if wanted is None else (wanted, wanted - place)
