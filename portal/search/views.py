from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from portal.accounts.models import Reader
from portal.accounts.requests import ReaderRequest
from portal.following.models import Follow
from portal.following.writing import find_follow
from portal.papers.cards import build_cards
from portal.papers.finding import in_order
from portal.papers.models import Paper
from portal.papers.timeline import PAGE_SIZE
from portal.search.authors import author_url
from portal.search.forms import LAST_PAGE, SearchForm
from portal.search.offers import names_an_author, subject_coded
from portal.search.options import category_options
from portal.search.queries import parse_query
from portal.search.searching import Filters, pasted_links, search_papers


@require_safe
def search(request: ReaderRequest) -> HttpResponse:
    reader, form = request.user, SearchForm(request.GET)
    context: dict[str, object] = {
        "form": form,
        "search_text": request.GET.get("q", "").strip(),
        "category_options": category_options(request.GET.get("category", "")),
    }
    if form.is_valid():
        text, filters = form.cleaned_data["q"], form.filters()
        context |= _results(reader, text, filters, form.cleaned_data["page"] or 1)
        context |= _offers(reader, text, filters)
    return render(request, "search/page.html", context, status=400 if form.errors else 200)


def _results(reader: Reader, text: str, filters: Filters, page: int) -> dict[str, object]:
    end = page * PAGE_SIZE
    ids = search_papers(reader, text, filters, end + 1)
    has_more = len(ids) > end
    return {
        "filters": filters,
        "cards": build_cards(reader, in_order(ids[end - PAGE_SIZE : end])),
        "previous_page": page - 1,
        "next_page": page + 1 if has_more and page < LAST_PAGE else None,
        "is_cut_short": has_more and page == LAST_PAGE,
    }


def _offers(reader: Reader, text: str, filters: Filters) -> dict[str, object]:
    if not text:
        return _follow_offer(reader, Follow.Kind.AUTHOR, filters.author) if filters.author else {}
    if pasted_links(text):
        return {"is_link": True}
    if filters or not parse_query(text).condition:
        # A follow has no filters, so it would show other papers than these.
        return {}
    is_author = names_an_author(Paper.objects.visible_to(reader), text)
    return _follow_offer(reader, Follow.Kind.PHRASE, text) | {
        "subject": subject_coded(text),
        "author_url": author_url(text) if is_author else "",
    }


def _follow_offer(reader: Reader, kind: str, text: str) -> dict[str, object]:
    return {"follow": find_follow(reader, kind, text) or Follow(kind=kind, text=text)}
