"""What the tuning pages have in common."""

from collections.abc import Mapping
from typing import Any, cast

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern

from portal.accounts.requests import ReaderRequest

RELOAD_SECONDS = 3


class TuningPage(admin.ModelAdmin[Any]):
    """One page in place of a model's list. Any POST needs the permission to change."""

    def page(self, request: ReaderRequest) -> HttpResponse:
        raise NotImplementedError

    def get_urls(self) -> list[URLPattern]:
        return [url for url in super().get_urls() if str(url.name).endswith("_changelist")]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        is_post = request.method == "POST"
        if not (self.has_change_permission if is_post else self.has_view_permission)(request):
            raise PermissionDenied
        return self.page(cast(ReaderRequest, request))

    def show(
        self,
        request: HttpRequest,
        template: str,
        context: Mapping[str, object],
        *,
        reloads: bool = False,
    ) -> HttpResponse:
        common = {
            "title": str(self.opts.verbose_name_plural).capitalize(),
            "may_change": self.has_change_permission(request),
        }
        return TemplateResponse(
            request,
            f"admin/tuning/{template}.html",
            {**self.admin_site.each_context(request), **common, **context},
            headers={"Refresh": str(RELOAD_SECONDS)} if reloads else None,
        )

    def saved(self, request: HttpRequest, *, has_changed: bool) -> HttpResponse:
        news = "Saved. Everyone's lists are being redone in the background."
        self.message_user(request, news if has_changed else "Nothing changed.")
        return redirect(request.path)
