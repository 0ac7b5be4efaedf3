"""Adding papers in the browser: to a reader's library, or in admin to the catalogue."""

from typing import Any

from django.contrib.auth.decorators import permission_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from portal.accounts.requests import ReaderRequest
from portal.admin_pages import admin_page
from portal.uploads import limits
from portal.uploads.ending import finish_if_abandoned
from portal.uploads.forms import FileForm, LinksForm
from portal.uploads.starting import start_file, start_links

require_page_or_post = require_http_methods(["GET", "HEAD", "POST"])


@require_page_or_post
def add_papers(request: ReaderRequest) -> HttpResponse:
    form = _file_form(request, limits.LARGEST_LIBRARY_BYTES)
    if form.is_valid():
        return redirect(start_file(request.user, form.cleaned_data["file"], form.extent))
    context = {"file_form": form, "links_form": LinksForm(request.user)}
    return render(request, "uploads/add.html", context)


@require_POST
def add_links(request: ReaderRequest) -> HttpResponse:
    form = LinksForm(request.user, request.POST)
    if form.is_valid():
        return redirect(start_links(request.user, form.cleaned_data["links"]))
    file_form = FileForm(request.user, largest_bytes=limits.LARGEST_LIBRARY_BYTES)
    return render(request, "uploads/add.html", {"file_form": file_form, "links_form": form})


@require_page_or_post
@permission_required(["portal.add_paper", "portal.change_paper"], raise_exception=True)
def import_papers(request: ReaderRequest) -> HttpResponse:
    form = _file_form(request, limits.LARGEST_CATALOGUE_BYTES)
    if form.is_valid():
        file = form.cleaned_data["file"]
        return redirect(start_file(request.user, file, form.extent, for_catalogue=True))
    return _render_in_admin(request, {"file_form": form})


@require_safe
def progress(request: ReaderRequest, upload_id: int, for_catalogue: bool = False) -> HttpResponse:
    upload = get_object_or_404(request.user.uploads, pk=upload_id, for_catalogue=for_catalogue)
    finish_if_abandoned(upload)
    report = upload.report()
    skips = [problem for problem in report.problems if problem.skipped]
    context = {
        "upload": upload,
        "skips": skips,
        "unlisted_skips": report.counts["skipped"] - len(skips),
        "remarks": [problem for problem in report.problems if not problem.skipped],
    }
    if request.htmx:
        return render(request, "uploads/progress.html", context)
    if for_catalogue:
        return _render_in_admin(request, context)
    return render(request, "uploads/page.html", context)


def _file_form(request: ReaderRequest, largest_bytes: int) -> FileForm:
    sent = [request.POST, request.FILES] if request.method == "POST" else []
    return FileForm(request.user, *sent, largest_bytes=largest_bytes)


def _render_in_admin(request: ReaderRequest, context: dict[str, Any]) -> HttpResponse:
    return admin_page(request, "admin/import_papers.html", {"title": "Import papers", **context})
