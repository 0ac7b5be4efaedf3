from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern

from portal.meaning.models import SWITCHED_OFF, EmbeddingModel
from portal.papers.models import Paper


@admin.register(EmbeddingModel)
class EmbeddingModelAdmin(admin.ModelAdmin[EmbeddingModel]):
    """One page of status; the model itself is chosen in the environment."""

    def get_urls(self) -> list[URLPattern]:
        return [url for url in super().get_urls() if str(url.name).endswith("_changelist")]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        model, papers = EmbeddingModel.current(), Paper.objects.count()
        context = {
            "title": "Embedding model",
            "model": model,
            "problem": model.problem if model else SWITCHED_OFF,
            "papers": papers,
            "embedded": papers - model.waiting_papers().count() if model else 0,
        }
        return TemplateResponse(
            request, "admin/embedding_model.html", self.admin_site.each_context(request) | context
        )
