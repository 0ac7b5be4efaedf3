"""One paper in a reader's library."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRedirect

from portal.accounts.requests import ReaderRequest
from portal.library.entries import save_paper, set_status, unsave_paper
from portal.library.forms import EntryForm
from portal.library.writing import remove_paper
from portal.papers.finding import paper_numbered
from portal.papers.merging import share_paper
from portal.papers.rendering import render_card_part
from portal.returning import back_to_card, explains_refusals, way_back


@require_POST
def save(request: ReaderRequest, paper_id: int, saved: bool) -> HttpResponse:
    paper = paper_numbered(request.user, paper_id)
    if saved:
        save_paper(request.user, paper)
    elif not unsave_paper(request.user, paper):
        back = way_back(request, reverse("library"))
        asking = reverse("remove-from-library", args=[paper.pk], query={"next": back})
        return HttpResponseClientRedirect(asking) if request.htmx else redirect(asking)
    if request.htmx:
        return HttpResponse(render_card_part(request, "save", paper.pk, saved))
    return back_to_card(request, paper)


@require_http_methods(["GET", "HEAD", "POST"])
@explains_refusals
def edit(request: ReaderRequest, paper_id: int) -> HttpResponse:
    paper = paper_numbered(request.user, paper_id)
    if request.method == "POST":
        EntryForm(request.user, paper, request.POST).save()
        messages.success(request, "Saved in your library.")
        return back_to_card(request, paper)
    form, back = EntryForm(request.user, paper), way_back(request, reverse("library"))
    return render(request, "library/edit.html", {"paper": paper, "form": form, "back": back})


@require_POST
@explains_refusals
def mark(request: ReaderRequest, paper_id: int) -> HttpResponse:
    entry = get_object_or_404(request.user.library, paper=paper_id)
    set_status(entry, request.POST.get("status", ""))
    if request.htmx:
        return render(request, "library/status.html", {"entry": entry})
    return back_to_card(request, entry.paper)


@require_http_methods(["GET", "HEAD", "POST"])
def remove(request: ReaderRequest, paper_id: int) -> HttpResponse:
    back = way_back(request, reverse("library"))
    entry = request.user.library.filter(paper=paper_id).first()
    if entry is None:
        return redirect("library")
    if request.method != "POST":
        return render(request, "library/remove.html", {"entry": entry, "back": back})
    # A private paper's own page goes with it.
    if entry.paper.private_to_id and entry.paper.get_absolute_url() in back:
        back = reverse("library")
    remove_paper(entry)
    messages.success(request, "Removed from your library.")
    return redirect(back)


@require_POST
def share(request: ReaderRequest, paper_id: int) -> HttpResponse:
    paper = get_object_or_404(request.user.private_papers, pk=paper_id)
    shared = share_paper(paper)
    messages.success(request, "Shared with the site. Your name, notes and tags stay private.")
    return redirect(shared)
