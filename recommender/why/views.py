from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from portal.accounts.requests import ReaderRequest
from portal.papers.models import Paper
from recommender.lists.reasons import describe_expert
from recommender.why.grounds import grounds_for


@require_safe
def why_page(request: ReaderRequest, number: int) -> HttpResponse:
    paper = get_object_or_404(Paper.objects.visible_to(request.user), pk=number)
    context = {
        "paper": paper,
        "expert": describe_expert(request.GET.get("expert", "")),
        "grounds": grounds_for(request.user, paper),
    }
    template = "why/grounds.html" if "HX-Request" in request.headers else "why/page.html"
    return render(request, template, context)
