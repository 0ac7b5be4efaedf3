from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from portal.accounts.requests import ReaderRequest
from portal.papers.finding import paper_numbered
from portal.papers.rendering import render_card_part
from recommender.dismissals.writing import set_dismissed
from recommender.lists.waiting import wait_for_lists


@require_POST
def dismiss(request: ReaderRequest, number: int, dismissed: bool) -> HttpResponse:
    """With htmx the card stays in the page, folded behind its undo button."""
    paper = paper_numbered(request.user, number)
    set_dismissed(request.user, paper, dismissed=dismissed)
    if request.htmx:
        return HttpResponse(render_card_part(request, "dismiss", number, dismissed))
    if dismissed:
        return render(request, "dismissals/page.html", {"paper": paper})
    wait_for_lists(request.user.pk)
    return redirect("home")
