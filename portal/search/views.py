from django import forms
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from portal.accounts.models import Reader
from portal.accounts.requests import ReaderRequest
from portal.papers.cards import build_cards
from portal.papers.models import Paper
from portal.search.searching import Filters, search_papers

PAGE_SIZE = 25
LAST_PAGE = 40
MAX_QUERY_LENGTH = 500
NO_SUCH_PAGE = f"Results are on pages 1 to {LAST_PAGE}."


class SearchForm(forms.Form):
    q = forms.CharField(
        required=False,
        max_length=MAX_QUERY_LENGTH,
        error_messages={"max_length": f"A search can have up to {MAX_QUERY_LENGTH} characters."},
    )
    page = forms.IntegerField(
        required=False,
        min_value=1,
        max_value=LAST_PAGE,
        error_messages=dict.fromkeys(["invalid", "min_value", "max_value"], NO_SUCH_PAGE),
    )


@require_safe
def search(request: ReaderRequest) -> HttpResponse:
    form = SearchForm(request.GET)
    context: dict[str, object] = {"form": form, "search_text": request.GET.get("q", "").strip()}
    if form.is_valid():
        context |= _results(request.user, form.cleaned_data["q"], form.cleaned_data["page"] or 1)
    return render(request, "search/page.html", context, status=400 if form.errors else 200)


def _results(reader: Reader, text: str, page: int) -> dict[str, object]:
    papers = Paper.objects.visible_to(reader)
    end = page * PAGE_SIZE
    ids = search_papers(reader, text, Filters(), end + 1)
    shown = ids[end - PAGE_SIZE : end]
    found = sorted(papers.filter(pk__in=shown), key=lambda paper: shown.index(paper.pk))
    has_more = len(ids) > end
    return {
        "cards": build_cards(reader, found),
        "previous_page": page - 1,
        "next_page": page + 1 if has_more and page < LAST_PAGE else None,
        "is_cut_short": has_more and page == LAST_PAGE,
    }
