"""The library and its collections."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from portal.accounts.requests import ReaderRequest
from portal.library.cards import build_library_cards
from portal.library.collecting import create_collection, delete_collection, rename_collection
from portal.library.models import LibraryEntry
from portal.returning import explains_refusals

PAPERS_PER_PAGE = 25


@require_safe
def library(request: ReaderRequest, collection_id: int | None = None) -> HttpResponse:
    reader = request.user
    # Not a join, which would read every paper before the page.
    entries = reader.library.prefetch_related("paper", "collections")
    collection = None
    if collection_id is not None:
        collection = get_object_or_404(reader.collections, pk=collection_id)
        entries = entries.filter(collections=collection)
    status = request.GET.get("status")
    if status in LibraryEntry.Status.values:
        entries = entries.filter(status=status)
    else:
        status = None
    page = Paginator(entries.order_by("-pk"), PAPERS_PER_PAGE).get_page(request.GET.get("page"))
    context = {
        "page": page,
        "cards": build_library_cards(reader, list(page)),
        "status": status,
        "statuses": LibraryEntry.Status.choices,
        "collection": collection,
        "collections": reader.collections.annotate(size=Count("entries")).order_by("name"),
        "unfinished_uploads": reader.uploads.unfinished().filter(for_catalogue=False),
    }
    return render(request, "library/page.html", context)


@require_POST
@explains_refusals
def create(request: ReaderRequest) -> HttpResponse:
    return redirect(create_collection(request.user, request.POST.get("name", "")))


@require_POST
@explains_refusals
def rename(request: ReaderRequest, collection_id: int) -> HttpResponse:
    collection = get_object_or_404(request.user.collections, pk=collection_id)
    rename_collection(collection, request.POST.get("name", ""))
    return redirect(collection)


@require_POST
def delete(request: ReaderRequest, collection_id: int) -> HttpResponse:
    delete_collection(get_object_or_404(request.user.collections, pk=collection_id))
    messages.success(request, "Collection deleted. Its papers are still in your library.")
    return redirect("library")
