from django import forms
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import QueryDict

from portal.accounts.models import Reader
from portal.library.collecting import add_to_collection, create_collection, set_collections
from portal.library.entries import save_paper, set_note
from portal.library.models import LONGEST_COLLECTION_NAME, Collection
from portal.papers.models import Paper


class EntryForm(forms.Form):
    """A paper's note and collections. Submitting it saves the paper too."""

    note = forms.CharField(label="Your note", required=False, widget=forms.Textarea({"rows": 5}))
    was = forms.CharField(required=False, widget=forms.HiddenInput)
    collections = forms.ModelMultipleChoiceField(
        Collection.objects.none(), required=False, widget=forms.CheckboxSelectMultiple
    )
    new_collection = forms.CharField(required=False, max_length=LONGEST_COLLECTION_NAME)

    def __init__(self, reader: Reader, paper: Paper, data: QueryDict | None = None) -> None:
        super().__init__(data, label_suffix="")
        self.reader, self.paper = reader, paper
        self.fields["collections"].queryset = reader.collections.all()  # type: ignore[attr-defined]
        self.entry = reader.library.filter(paper=paper).first()
        if self.entry:
            note = self.entry.note
            self.initial = {"note": note, "was": note, "collections": self.entry.collections.all()}

    @transaction.atomic
    def save(self) -> None:
        if not self.is_valid():
            raise ValidationError(list(self.errors.as_data().values()))
        entry = save_paper(self.reader, self.paper)
        set_note(entry, self.cleaned_data["note"], was=self.cleaned_data["was"])
        set_collections(entry, self.cleaned_data["collections"])
        if name := self.cleaned_data["new_collection"]:
            add_to_collection(create_collection(self.reader, name), self.paper)
