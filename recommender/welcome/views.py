"""A new reader's ways to a personal home page. Any one of them is enough."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.views.decorators.http import require_http_methods, require_safe

from portal.accounts.requests import ReaderRequest
from portal.library.writing import Arrival, announce_change, keep_papers
from portal.papers.browsing import categories_in_use
from portal.papers.cards import build_cards
from portal.papers.models import Paper
from portal.search.authors import by_author
from recommender.lists.waiting import wait_for_lists
from recommender.welcome.samples import varied_papers
from tracking.steering.picking import pick_categories

MOST_OWN_PAPERS = 200
# With more categories than this, each field's are folded away until it is opened.
MOST_UNFOLDED = 40


class AuthorForm(forms.Form):
    name = forms.CharField(max_length=200, required=False, label="Your name")


@require_http_methods(["GET", "HEAD", "POST"])
def categories(request: ReaderRequest) -> HttpResponse:
    reader = request.user
    offered = categories_in_use(Paper.objects.visible_to(reader)).select_related("field")
    offered = offered.order_by("field__name", "field", "name")
    picked = set(reader.picked_categories.values_list("category", flat=True))
    if request.method == "POST":
        ticked = set(request.POST.getlist("category"))
        chosen = [category for category in offered if category.code in ticked]
        if chosen or picked:
            pick_categories(reader, chosen)
            return _go_home(request)
        messages.error(request, "Tick at least one category.")
    context = {
        "categories": offered,
        "picked": picked,
        "picked_fields": {category.field_id for category in offered if category.pk in picked},
        "is_unfolded": len(offered) <= MOST_UNFOLDED,
        "has_papers": Paper.objects.visible_to(reader).exists(),
    }
    return render(request, "welcome/categories.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def own_papers(request: ReaderRequest) -> HttpResponse:
    reader, form = request.user, AuthorForm(request.GET)
    name = form.cleaned_data["name"] if form.is_valid() else ""
    papers = []
    if name:
        papers = list(
            by_author(Paper.objects.visible_to(reader), name).newest_first()[:MOST_OWN_PAPERS]
        )
    if request.method == "POST":
        ticked = set(request.POST.getlist("paper"))
        if arrivals := [Arrival(paper.pk) for paper in papers if str(paper.pk) in ticked]:
            keep_papers(reader, arrivals)
            announce_change(reader)
            count = len(arrivals)
            messages.success(request, f"Kept {count} paper{pluralize(count)} in your library.")
            return _go_home(request)
        messages.error(request, "Tick at least one paper.")
    context = {
        "form": form,
        "name": name,
        "cards": build_cards(reader, papers),
        "is_cut_short": len(papers) == MOST_OWN_PAPERS,
    }
    return render(request, "welcome/own_papers.html", context)


@require_safe
def rate(request: ReaderRequest) -> HttpResponse:
    cards = build_cards(request.user, varied_papers())
    return render(request, "welcome/rate.html", {"cards": cards})


def _go_home(request: ReaderRequest) -> HttpResponse:
    wait_for_lists(request.user.pk)
    return redirect("home")
