"""Reading and following lists."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from portal.accounts.requests import ReaderRequest
from portal.lists.cards import build_pick_cards
from portal.lists.finding import Found, find_candidates
from portal.lists.following import set_following
from portal.lists.models import CuratedList

PER_PAGE = 50


def visible_list(request: ReaderRequest, list_id: int) -> CuratedList:
    return get_object_or_404(CuratedList.objects.visible_to(request.user), pk=list_id)


@require_safe
def all_lists(request: ReaderRequest) -> HttpResponse:
    reader = request.user
    lists = (
        CuratedList.objects.visible_to(reader)
        .with_paper_counts()
        .annotate(
            is_edited=Q(pk__in=CuratedList.objects.editable_by(reader).values("pk")),
            is_followed=Q(pk__in=reader.followed_lists.values("pk")),
        )
    )
    own_first = lists.select_related("curator").order_by("-is_edited", "-is_followed", "name", "pk")
    page = Paginator(own_first, PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "lists/all.html", {"page": page})


@require_safe
def one_list(request: ReaderRequest, list_id: int) -> HttpResponse:
    """`?pick=` shows the page that has that pick, and `?focus=` names its button to focus."""
    curated_list = visible_list(request, list_id)
    picks = curated_list.picks.prefetch_related("paper")
    number: int | str | None = request.GET.get("page")
    focused = None
    if not number and (wanted := request.GET.get("pick")):
        for index, key in enumerate(picks.values_list("pk", flat=True)):
            if str(key) == wanted:
                focused, number = key, index // PER_PAGE + 1
    page = Paginator(picks, PER_PAGE).get_page(number)
    edits = curated_list.is_editable_by(request.user)
    context = {
        "list": curated_list,
        "page": page,
        "cards": build_pick_cards(request.user, page),
        "focused": focused,
        "follows": curated_list.followers.contains(request.user),
        "edits": edits,
        "found": _found(request, curated_list) if edits else None,
    }
    return render(request, "lists/one.html", context)


@require_POST
def follow(request: ReaderRequest, list_id: int, follows: bool) -> HttpResponse:
    curated_list = visible_list(request, list_id)
    set_following(request.user, curated_list, follows=follows)
    return redirect(curated_list)


def _found(request: ReaderRequest, curated_list: CuratedList) -> Found | None:
    if text := request.GET.get("add", "").strip():
        try:
            return find_candidates(curated_list, text)
        except ValidationError as error:
            messages.error(request, error.message)
    return None
