"""A list's form in admin. A formset would build, and check, a form for each of 1,000 papers."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from django import forms
from django.contrib import admin
from django.contrib.admin.widgets import AutocompleteSelectMultiple
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import SafeString

from portal.lists.models import CuratedList, Pick
from portal.lists.picking import MOST_PICKS, append_picks, renumber
from portal.papers.models import Paper


class PaperChooser(AutocompleteSelectMultiple):
    def get_url(self) -> str:
        return reverse("admin:portal_curatedlist_papers")

    def build_attrs(self, *args: Any, **kwargs: Any) -> dict[str, Any]:
        # With it, a stray Delete key would drop every choice.
        return super().build_attrs(*args, **kwargs) | {"data-allow-clear": "false"}

    def optgroups(self, name: str, value: Sequence[str], attrs: Any = None) -> list[Any]:
        """In the order chosen, which a form that comes back with an error must keep."""
        [(group, options, index)] = super().optgroups(name, value, attrs)
        return [(group, sorted(options, key=lambda each: value.index(str(each["value"]))), index)]


class Row(NamedTuple):
    key: str
    title: str
    # The position that the page showed, and what its box holds now.
    shown: str
    typed: str
    is_removed: bool


class PicksTable(forms.Widget):
    # Each pick's key and title, in order.
    picks: list[tuple[int, str]]

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> list[Row]:
        rows = []
        for place, (key, title) in enumerate(self.picks, start=1):
            shown = data.get(f"shown-{key}", str(place))
            typed = data.get(f"position-{key}", shown).strip()
            rows.append(Row(str(key), title, shown, typed, f"remove-{key}" in data))
        return rows

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        rows = value or self.value_from_datadict({}, {}, name)
        return render_to_string("admin/portal/curatedlist/picks.html", {"rows": rows})


class PicksField(forms.Field):
    widget = PicksTable

    def has_changed(self, initial: Any, data: Any) -> bool:
        return any(row.is_removed or row.typed != row.shown for row in data)

    def clean(self, value: list[Row]) -> list[int]:
        """The keys of the picks that stay, in order. Another editor's moves are kept."""
        kept = [row for row in value if not row.is_removed]
        order = [row for row in kept if row.typed == row.shown]
        earliest = 0
        for row in sorted((row for row in kept if row.typed != row.shown), key=_wanted_position):
            index = max(earliest, _wanted_position(row) - 1)
            order.insert(index, row)
            earliest = index + 1
        return [int(row.key) for row in order]


class CuratedListForm(forms.ModelForm[CuratedList]):
    new_papers = forms.ModelMultipleChoiceField(
        Paper.objects.public(),
        label="Add papers",
        help_text="Type words from a title, or an id. They go last, in this order.",
        required=False,
        widget=PaperChooser(Pick._meta.get_field("paper"), admin.site),
    )
    listed = PicksField(label="Papers", required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.is_bound:
            # Editors take turns. Admin holds a transaction from here until it has saved.
            CuratedList.objects.select_for_update().filter(pk=self.instance.pk).first()
        picks = Pick.objects.filter(curated_list=self.instance.pk)
        self.fields["listed"].widget.picks = list(picks.values_list("pk", "paper__title"))

    def clean_new_papers(self) -> list[Paper]:
        chosen = {str(paper.pk): paper for paper in self.cleaned_data["new_papers"]}
        return [chosen[key] for key in self["new_papers"].data or ()]

    def clean(self) -> None:
        total = sum(len(self.cleaned_data.get(name, ())) for name in ("listed", "new_papers"))
        if total > MOST_PICKS:
            self.add_error("new_papers", f"A list can have up to {MOST_PICKS:,} papers.")

    def save_picks(self) -> None:
        self.instance.picks.exclude(pk__in=self.cleaned_data["listed"]).delete()
        renumber(self.cleaned_data["listed"])
        append_picks(self.instance, self.cleaned_data["new_papers"])


def _wanted_position(row: Row) -> int:
    """An empty box puts the paper last."""
    if not re.fullmatch(r"[0-9]{0,9}", row.typed):
        raise forms.ValidationError(f"Give “{row.title}” a position from 1 up.")
    return min(int(row.typed or MOST_PICKS), MOST_PICKS)
