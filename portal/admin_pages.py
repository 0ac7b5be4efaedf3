"""Pages of our own inside Django's admin."""

from collections.abc import Mapping
from typing import Any, cast

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern

from portal.accounts.requests import ReaderRequest


def admin_page(
    request: HttpRequest, template: str, context: Mapping[str, object]
) -> TemplateResponse:
    return TemplateResponse(request, template, {**admin.site.each_context(request), **context})


class SinglePageAdmin(admin.ModelAdmin[Any]):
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
