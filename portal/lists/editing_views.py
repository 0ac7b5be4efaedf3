"""A list's settings and editors."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from portal.accounts.requests import ReaderRequest
from portal.lists import writing
from portal.lists.models import CuratedList
from portal.lists.pick_views import chosen_papers
from portal.lists.picking import add_picks
from portal.lists.views import visible_list
from portal.returning import explains_refusals


@require_http_methods(["GET", "HEAD", "POST"])
@explains_refusals
def create(request: ReaderRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "lists/new.html")
    name, description = request.POST.get("name", ""), request.POST.get("description", "")
    with transaction.atomic():
        curated_list = writing.create_list(request.user, name, description)
        add_picks(request.user, curated_list, chosen_papers(request))
    return redirect(curated_list)


@require_http_methods(["GET", "HEAD", "POST"])
@explains_refusals
def settings(request: ReaderRequest, list_id: int) -> HttpResponse:
    reader, sent = request.user, request.POST
    curated_list = get_object_or_404(CuratedList.objects.editable_by(reader), pk=list_id)
    if request.method != "POST":
        context = {"list": curated_list, "manages": curated_list.is_managed_by(reader)}
        return render(request, "lists/settings.html", context)
    with transaction.atomic():
        # An untouched name must not undo another editor's renaming.
        if sent.get("name") != sent.get("name_was"):
            writing.rename_list(reader, curated_list, sent.get("name", ""))
        description, was = sent.get("description", ""), sent.get("was", "")
        writing.describe_list(reader, curated_list, description, was=was)
    return redirect(curated_list)


@require_POST
def publish(request: ReaderRequest, list_id: int, published: bool) -> HttpResponse:
    curated_list = visible_list(request, list_id)
    writing.set_published(request.user, curated_list, published=published)
    if published:
        messages.success(request, "Published. Everyone here can read and follow it.")
    return redirect(curated_list)


@require_POST
def delete(request: ReaderRequest, list_id: int) -> HttpResponse:
    writing.delete_list(request.user, visible_list(request, list_id))
    messages.success(request, "List deleted.")
    return redirect("lists")


@require_POST
@explains_refusals
def add_co_editor(request: ReaderRequest, list_id: int) -> HttpResponse:
    username = request.POST.get("username", "")
    co_editor = writing.add_co_editor(request.user, visible_list(request, list_id), username)
    messages.success(request, f"{co_editor} can now edit this list, and finds it under Lists.")
    return redirect("list-settings", list_id)


@require_POST
def remove_co_editor(request: ReaderRequest, list_id: int, reader_id: int) -> HttpResponse:
    curated_list = visible_list(request, list_id)
    co_editor = get_object_or_404(curated_list.co_editors, pk=reader_id)
    writing.remove_co_editor(request.user, curated_list, co_editor)
    return redirect("lists") if co_editor == request.user else redirect("list-settings", list_id)
