from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from portal.accounts.requests import ReaderRequest
from portal.lists.following import set_following
from portal.lists.models import CuratedList
from portal.papers.cards import build_cards
from portal.papers.models import Paper


@require_safe
def all_lists(request: ReaderRequest) -> HttpResponse:
    lists = CuratedList.objects.select_related("curator").annotate(paper_count=Count("picks"))
    context = {
        "lists": lists.order_by("name"),
        "followed": set(request.user.followed_lists.values_list("pk", flat=True)),
    }
    return render(request, "lists/all.html", context)


@require_safe
def one_list(request: ReaderRequest, list_id: int) -> HttpResponse:
    curated_list = get_object_or_404(CuratedList, pk=list_id)
    papers = Paper.objects.visible_to(request.user).filter(picks__curated_list=curated_list)
    context = {
        "list": curated_list,
        "cards": build_cards(request.user, list(papers.order_by("picks__position", "picks__pk"))),
        "follows": curated_list.followers.contains(request.user),
    }
    return render(request, "lists/one.html", context)


@require_POST
def follow(request: ReaderRequest, list_id: int, follows: bool) -> HttpResponse:
    curated_list = get_object_or_404(CuratedList, pk=list_id)
    set_following(request.user, curated_list, follows=follows)
    return redirect(curated_list)
