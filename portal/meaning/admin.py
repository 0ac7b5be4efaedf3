from django.contrib import admin
from django.http import HttpRequest, HttpResponse

from portal.admin_pages import SinglePageAdmin, admin_page
from portal.meaning.models import SWITCHED_OFF, EmbeddingModel
from portal.papers.models import Paper


@admin.register(EmbeddingModel)
class EmbeddingModelAdmin(SinglePageAdmin):
    """One page of status; the model itself is chosen in the environment."""

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def page(self, request: HttpRequest) -> HttpResponse:
        model, papers = EmbeddingModel.current(), Paper.objects.count()
        context = {
            "title": "Embedding model",
            "model": model,
            "problem": model.problem if model else SWITCHED_OFF,
            "papers": papers,
            "embedded": papers - model.waiting_papers().count() if model else 0,
        }
        return admin_page(request, "admin/embedding_model.html", context)
