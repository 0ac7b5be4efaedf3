from datetime import timedelta

from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from portal.accounts.requests import ReaderRequest
from portal.papers.models import Paper
from recommender.home.sections import build_sections, stored_lists
from recommender.lists.models import StoredLists
from recommender.lists.requesting import request_refresh

# After this, lists are redone to take in what other readers have read since.
SHELF_LIFE = timedelta(minutes=10)
# After this the worker is not coming soon, and a page must not change under its reader.
PATIENCE = timedelta(seconds=10)


@require_safe
def home(request: ReaderRequest) -> HttpResponse:
    lists = stored_lists(request.user)
    if timezone.now() - lists.computed_at > SHELF_LIFE:
        request_refresh(request.user.pk)
    return _render(request, "home/page.html", lists)


@require_safe
def home_update(request: ReaderRequest) -> HttpResponse:
    lists = stored_lists(request.user)
    if _is_updating(lists):
        return HttpResponse(status=204)
    return _render(request, "home/sections.html", lists)


def _is_updating(lists: StoredLists) -> bool:
    asked = lists.outdated_at
    return asked is not None and asked > max(lists.computed_at, timezone.now() - PATIENCE)


def _render(request: ReaderRequest, template: str, lists: StoredLists) -> HttpResponse:
    sections = build_sections(request.user, lists)
    context = {
        "sections": sections,
        "is_updating": _is_updating(lists),
        "has_papers": bool(sections[0].cards) or Paper.objects.public().exists(),
    }
    return render(request, template, context)
