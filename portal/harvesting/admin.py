from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from portal.harvesting.models import Source, SourceQuerySet
from portal.harvesting.requesting import harvest_now

STATE = ["status", "last_success", "last_count"]


@admin.register(Source)
class SourceAdmin(admin.ModelAdmin[Source]):
    list_display = ["__str__", *STATE]
    readonly_fields = ["kind", "query", "first_day", *STATE, "due_at"]
    fields = [*readonly_fields, "is_paused"]
    actions = ["harvest_selected", "pause"]

    def add_view(
        self, request: HttpRequest, form_url: str = "", extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        return redirect("sources")

    def save_model(self, request: HttpRequest, obj: Source, form: Any, change: bool) -> None:
        # The other fields are the worker's, and may have moved on since they were read.
        obj.save(update_fields=["is_paused"])

    @admin.action(description="Harvest now", permissions=["change"])
    def harvest_selected(self, request: HttpRequest, sources: SourceQuerySet) -> None:
        harvest_now(sources)
        self.message_user(request, "The worker will harvest them next.")

    @admin.action(description="Pause", permissions=["change"])
    def pause(self, request: HttpRequest, sources: SourceQuerySet) -> None:
        sources.update(is_paused=True)
