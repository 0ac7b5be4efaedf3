import math
from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.admin.widgets import AdminTextareaWidget, AutocompleteSelect
from django.db import transaction
from django.db.models import Count, QuerySet, TextField
from django.http import HttpRequest
from django.urls import URLPattern, path, reverse

from portal.deletion import DiscreetDeletionAdmin
from portal.lists.admin_views import PaperSearch, add_papers
from portal.lists.models import CuratedList, Pick
from portal.papers.models import Paper
from portal.signals import lists_changed


class PaperChooser(AutocompleteSelect):
    """Shows its row's paper, which is already loaded; Django's would query for each row."""

    loaded: Paper | None = None

    def get_url(self) -> str:
        return reverse("admin:portal_curatedlist_papers")

    def optgroups(self, name: str, value: Sequence[str], attrs: Any = None) -> list[Any]:
        if self.loaded is None or value != [str(self.loaded.pk)]:
            return super().optgroups(name, value, attrs)
        return [(None, [self.create_option(name, self.loaded.pk, str(self.loaded), True, 0)], 0)]


class PickForm(forms.ModelForm[Pick]):
    paper = forms.ModelChoiceField(
        Paper.objects.public(), widget=PaperChooser(Pick._meta.get_field("paper"), admin.site)
    )
    position = forms.IntegerField(
        min_value=0, max_value=1_000_000, required=False, help_text="Empty puts the paper last."
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.pk:
            self.fields["paper"].widget.loaded = self.instance.paper


class PickFormSet(forms.BaseInlineFormSet[Pick, CuratedList, forms.ModelForm[Pick]]):
    def save(self, commit: bool = True) -> list[Pick]:
        """Number the papers from 1. One that is given a taken position displaces its holder."""
        deleted = set(self.deleted_forms)
        kept = [form for form in self.forms if form.cleaned_data and form not in deleted]
        for position, form in enumerate(sorted(kept, key=_place), start=1):
            form.instance.position = position
        saved = super().save(commit)
        Pick.objects.bulk_update([form.instance for form in kept], ["position"])
        return saved


def _place(form: forms.ModelForm[Pick]) -> tuple[float, float]:
    wanted = form.cleaned_data["position"]
    if wanted is None:
        return math.inf, 0
    # Negative for a new paper or one moving up, positive for one moving down.
    return wanted, wanted - form.initial.get("position", math.inf)


class PickInline(admin.TabularInline[Pick, CuratedList]):
    model = Pick
    form = PickForm
    formset = PickFormSet
    fields = ["paper", "position"]
    extra = 3
    verbose_name = "paper"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Pick]:
        return super().get_queryset(request).select_related("paper")


@admin.register(CuratedList)
class CuratedListAdmin(DiscreetDeletionAdmin[CuratedList]):
    # Followers are left out: what someone follows says what they read.
    fields = ["name", "description", "curator", "is_for_everyone", "is_default"]
    formfield_overrides = {TextField: {"widget": AdminTextareaWidget(attrs={"rows": 3})}}
    autocomplete_fields = ["curator"]
    inlines = [PickInline]
    list_display = ["name", "curator", "papers", "is_for_everyone", "is_default"]
    list_select_related = ["curator"]
    search_fields = ["name"]

    def papers(self, curated_list: Any) -> int:
        return int(curated_list.paper_count)

    def get_queryset(self, request: HttpRequest) -> QuerySet[CuratedList]:
        return CuratedList.objects.published().annotate(paper_count=Count("picks")).order_by("name")

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        field: Any = super().formfield_for_dbfield(db_field, request, **kwargs)
        if db_field.name == "curator":
            # Django's ✕ beside it would delete the reader, not clear the choice.
            field.widget.can_delete_related = False
        return field

    def get_urls(self) -> list[URLPattern]:
        in_admin = self.admin_site.admin_view
        search = PaperSearch.as_view(admin_site=self.admin_site)
        return [
            path("papers/", in_admin(search), name="portal_curatedlist_papers"),
            path("<int:list_id>/add/", in_admin(add_papers), name="portal_curatedlist_add_papers"),
            *super().get_urls(),
        ]

    def get_fields(self, request: HttpRequest, obj: CuratedList | None = None) -> list[Any]:
        # Choosing a list's curator means searching the readers.
        may_choose = request.user.has_perm("portal.view_reader")
        return [
            name for name in super().get_fields(request, obj) if may_choose or name != "curator"
        ]

    def save_model(self, request: HttpRequest, obj: CuratedList, form: Any, change: bool) -> None:
        if not change and "curator" not in form.fields:
            obj.curator_id = request.user.pk
        if obj.is_default:
            CuratedList.objects.filter(is_default=True).update(is_default=False)
        obj.save()

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        lists_changed.send(sender=CuratedList)

    @transaction.atomic
    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[CuratedList]) -> None:
        queryset.delete()
        lists_changed.send(sender=CuratedList)
