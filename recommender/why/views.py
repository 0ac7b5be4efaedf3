from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from portal.accounts.requests import ReaderRequest
from portal.papers.finding import paper_numbered
from recommender.lists.reasons import describe_expert
from recommender.why.grounds import grounds_for


@require_safe
def why_page(request: ReaderRequest, number: int) -> HttpResponse:
    paper = paper_numbered(request.user, number)
    context = {
        "paper": paper,
        "expert": describe_expert(request.GET.get("expert", "")),
        "grounds": grounds_for(request.user, paper),
    }
    template = "why/grounds.html" if request.htmx else "why/page.html"
    return render(request, template, context)
