import math
from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.admin.widgets import AdminTextareaWidget
from django.db import transaction
from django.db.models import Count, QuerySet, TextField
from django.http import HttpRequest

from portal.deletion import DiscreetDeletionAdmin
from portal.lists.models import CuratedList, Pick
from portal.papers.models import Paper
from portal.signals import lists_changed


class PickForm(forms.ModelForm[Pick]):
    position = forms.IntegerField(
        min_value=0, max_value=1_000_000, required=False, help_text="Empty puts the paper last."
    )


class PickFormSet(forms.BaseInlineFormSet[Pick, CuratedList, PickForm]):
    def save(self, commit: bool = True) -> list[Pick]:
        """Number the papers from 1. One that is given a taken position displaces its holder."""
        deleted = set(self.deleted_forms)
        kept = [form for form in self.forms if form.cleaned_data and form not in deleted]
        for position, form in enumerate(sorted(kept, key=_place), start=1):
            form.instance.position = position
        saved = super().save(commit)
        Pick.objects.bulk_update([form.instance for form in kept], ["position"])
        return saved


def _place(form: PickForm) -> tuple[float, float]:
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
    autocomplete_fields = ["paper"]
    extra = 3
    verbose_name = "paper"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Pick]:
        return super().get_queryset(request).select_related("paper")

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name != "paper":
            return super().formfield_for_dbfield(db_field, request, **kwargs)
        # Called directly, this leaves out the icons that edit or delete the paper itself.
        return self.formfield_for_foreignkey(db_field, request, queryset=Paper.objects.public())


@admin.register(CuratedList)
class CuratedListAdmin(DiscreetDeletionAdmin[CuratedList]):
    # Followers are left out: what someone follows says what they read.
    fields = ["name", "description", "curator", "is_for_everyone"]
    formfield_overrides = {TextField: {"widget": AdminTextareaWidget(attrs={"rows": 3})}}
    autocomplete_fields = ["curator"]
    inlines = [PickInline]
    list_display = ["name", "curator", "papers", "is_for_everyone"]
    list_select_related = ["curator"]
    search_fields = ["name"]

    def papers(self, curated_list: Any) -> int:
        return int(curated_list.paper_count)

    def get_queryset(self, request: HttpRequest) -> QuerySet[CuratedList]:
        return super().get_queryset(request).annotate(paper_count=Count("picks")).order_by("name")

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        lists_changed.send(sender=CuratedList)

    @transaction.atomic
    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[CuratedList]) -> None:
        queryset.delete()
        lists_changed.send(sender=CuratedList)
