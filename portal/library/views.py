from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST, require_safe

from portal.accounts.requests import ReaderRequest
from portal.library.cards import build_library_cards
from portal.library.writing import remove_paper
from portal.papers.merging import share_paper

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
    page = Paginator(entries.order_by("-pk"), PAPERS_PER_PAGE).get_page(request.GET.get("page"))
    context = {
        "page": page,
        "cards": build_library_cards(reader, list(page)),
        "collection": collection,
        "collections": reader.collections.annotate(size=Count("entries")).order_by("name"),
        "unfinished_uploads": reader.uploads.unfinished().filter(for_catalogue=False),
    }
    return render(request, "library/page.html", context)


@require_POST
def remove(request: ReaderRequest, paper_id: int) -> HttpResponse:
    if entry := request.user.library.filter(paper=paper_id).first():
        remove_paper(entry)
        messages.success(request, "Removed from your library.")
    back = request.POST.get("next", "")
    is_here = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return redirect(back if is_here else "library")


@require_POST
def share(request: ReaderRequest, paper_id: int) -> HttpResponse:
    paper = get_object_or_404(request.user.private_papers, pk=paper_id)
    shared = share_paper(paper)
    messages.success(request, "Shared with the site. Your name, notes and tags stay private.")
    return redirect(shared)
