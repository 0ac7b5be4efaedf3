from typing import Any

from django.contrib import admin
from django.contrib.admin.widgets import AdminTextareaWidget
from django.db import transaction
from django.db.models import QuerySet, TextField
from django.http import HttpRequest
from django.urls import URLPattern, path

from portal.deletion import DiscreetDeletionAdmin
from portal.lists.admin_forms import CuratedListForm
from portal.lists.admin_views import PaperSearch, add_papers
from portal.lists.models import CuratedList
from portal.signals import lists_changed


@admin.register(CuratedList)
class CuratedListAdmin(DiscreetDeletionAdmin[CuratedList]):
    # Followers are left out: what someone follows says what they read.
    fields = [
        "name",
        "description",
        "curator",
        "is_for_everyone",
        "is_default",
        "new_papers",
        "listed",
    ]
    form = CuratedListForm
    formfield_overrides = {TextField: {"widget": AdminTextareaWidget(attrs={"rows": 3})}}
    autocomplete_fields = ["curator"]
    list_display = ["name", "curator", "papers", "is_for_everyone", "is_default"]
    list_select_related = ["curator"]
    search_fields = ["name"]

    def papers(self, curated_list: Any) -> int:
        return int(curated_list.paper_count)

    def get_queryset(self, request: HttpRequest) -> QuerySet[CuratedList]:
        return CuratedList.objects.published().with_paper_counts()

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
        form.save_picks()
        lists_changed.send(sender=CuratedList)

    @transaction.atomic
    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[CuratedList]) -> None:
        queryset.delete()
        lists_changed.send(sender=CuratedList)
