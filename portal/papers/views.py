"""A paper's page, and the way out to the paper itself. Both count as opening it."""

from django.http import Http404, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from portal.accounts.requests import ReaderRequest
from portal.papers.cards import build_cards
from portal.papers.finding import in_order, paper_named, paper_numbered
from portal.papers.links import links_of
from portal.papers.opening import mark_opened
from portal.search.authors import author_url
from portal.search.similar import similar_papers

AUTHORS_ON_PAGE = 25
SIMILAR_ON_PAGE = 8


@require_safe
def paper_page(request: ReaderRequest, public_id: str) -> HttpResponse:
    paper = paper_named(request.user, public_id)
    if paper.public_id != public_id:
        return redirect(paper)
    similar = in_order(similar_papers(request.user, paper, SIMILAR_ON_PAGE))
    card, *similar_cards = build_cards(request.user, [paper, *similar])
    authors = [(name, author_url(name)) for name in paper.authors]
    context = {
        "card": card,
        "first_authors": authors[:AUTHORS_ON_PAGE],
        "other_authors": authors[AUTHORS_ON_PAGE:],
        "similar_cards": similar_cards,
    }
    return mark_opened(render(request, "papers/page.html", context), paper)


@require_safe
def follow_link(request: ReaderRequest, paper_id: int, kind: str) -> HttpResponse:
    paper = paper_numbered(request.user, paper_id)
    for link in links_of(paper):
        if link.kind == kind:
            return mark_opened(HttpResponseRedirect(link.target), paper)
    raise Http404
