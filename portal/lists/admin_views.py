from django import forms
from django.contrib import admin, messages
from django.contrib.admin.views.autocomplete import AutocompleteJsonView
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.defaultfilters import pluralize

from portal.admin_pages import admin_page
from portal.lists.filling import LARGEST_FILE_BYTES, Named, papers_in_file, papers_in_text
from portal.lists.models import CuratedList, Pick
from portal.lists.picking import append_picks
from portal.uploads.forms import FORMATS
from portal.uploads.limits import MEGABYTE

LEFT_OUT_SHOWN = 20
LARGEST_FILE = f"{LARGEST_FILE_BYTES // MEGABYTE} MB"


class PaperSearch(AutocompleteJsonView):
    """Django's would ask for the right to open papers in admin, which a curator lacks."""

    source_field: object

    def has_perm(self, request: HttpRequest, obj: object = None) -> bool:
        is_for_a_pick = self.source_field == Pick._meta.get_field("paper")
        return is_for_a_pick and request.user.has_perm("portal.change_curatedlist")


class AddPapersForm(forms.Form):
    ids = forms.CharField(
        required=False,
        help_text="This site’s ids, arXiv ids, DOIs or their URLs, one on each line.",
        widget=forms.Textarea({"rows": 8}),
    )
    file = forms.FileField(
        label="Or a file", required=False, help_text=f"Ids, {FORMATS}. Up to {LARGEST_FILE}."
    )

    def named_papers(self, *, imports_missing: bool) -> Named:
        ids, file = self.cleaned_data["ids"], self.cleaned_data["file"]
        if bool(ids) == bool(file):
            raise ValidationError("Either paste ids or choose a file.")
        if ids:
            return papers_in_text(ids)
        if file.size > LARGEST_FILE_BYTES:
            raise ValidationError(f"The file holds over {LARGEST_FILE}.")
        return papers_in_file(file.read(), imports_missing=imports_missing)


def add_papers(request: HttpRequest, list_id: int) -> HttpResponse:
    if not request.user.has_perm("portal.change_curatedlist"):
        raise PermissionDenied
    curated_list = get_object_or_404(CuratedList.objects.published(), pk=list_id)
    form = AddPapersForm(request.POST, request.FILES) if request.POST else AddPapersForm()
    if form.is_valid():
        try:
            named = form.named_papers(imports_missing=request.user.has_perm("portal.add_paper"))
            with transaction.atomic():
                locked = get_object_or_404(CuratedList.objects.select_for_update(), pk=list_id)
                added = len(append_picks(locked, named.papers))
        except ValidationError as error:
            form.add_error(None, error)
        else:
            _report(request, curated_list, added, named.left_out)
            return redirect("admin:portal_curatedlist_change", list_id)
    context = {"title": "Add papers", "curated_list": curated_list, "form": form}
    template = "admin/portal/curatedlist/add_papers.html"
    return admin_page(request, template, context)


def _report(
    request: HttpRequest, curated_list: CuratedList, added: int, left_out: list[str]
) -> None:
    outcome = f"Added {added:,} paper{pluralize(added)}."
    admin.site.get_model_admin(CuratedList).log_change(request, curated_list, outcome)
    messages.add_message(request, messages.SUCCESS if added else messages.WARNING, outcome)
    if left_out:
        more = "; …" if len(left_out) > LEFT_OUT_SHOWN else "."
        shown = "; ".join(left_out[:LEFT_OUT_SHOWN])
        messages.warning(request, f"Left out {len(left_out):,}: {shown}{more}")
