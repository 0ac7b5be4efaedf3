from typing import Any

from django.contrib import admin
from django.forms import ModelForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from tracking.mining.models import MiningThresholds
from tracking.signals import thresholds_changed


@admin.register(MiningThresholds)
class ThresholdsAdmin(admin.ModelAdmin[MiningThresholds]):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        return redirect("admin:tracking_miningthresholds_change", MiningThresholds.current().pk)

    def save_model(
        self, request: HttpRequest, obj: MiningThresholds, form: ModelForm[Any], change: bool
    ) -> None:
        super().save_model(request, obj, form, change)
        if form.has_changed():
            thresholds_changed.send(sender=MiningThresholds)
            self.message_user(request, "Profiles and clusters are being redone in the background.")
