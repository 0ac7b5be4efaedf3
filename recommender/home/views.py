from typing import NamedTuple
from urllib.parse import urlencode

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from portal.accounts.requests import ReaderRequest
from recommender.home.news import gather_news
from recommender.lists.attendance import last_visit
from recommender.lists.models import StoredLists
from recommender.lists.places import PLACES, WISHLIST, Place
from recommender.lists.reading import Shelf
from recommender.lists.reasons import RecommendedCard
from recommender.lists.scopes import ALL, Scope, UnknownScope, find_scope
from tracking.impressions.recording import record_impression

HOME_LENGTHS = {place: 10 if place is WISHLIST else 5 for place in PLACES.values()}
PAGE_SIZE = 25
LAST_PAGE = 20
PERIODS = {"day": "Day", "week": "Week", "month": "Month", ALL: "All"}


class Section(NamedTuple):
    slug: str
    title: str
    description: str
    empty_hint: str
    cards: list[RecommendedCard]


@require_safe
def home(request: ReaderRequest) -> HttpResponse:
    """The page, or for htmx its sections once the worker has refreshed them."""
    scope = _scope(request)
    if _is_early_poll(request, scope):
        return HttpResponse(status=204)
    visited_at = last_visit(request.user.pk, is_here=True)
    shelf = Shelf(request.user, scope)
    lengths = {p: length for p, length in HOME_LENGTHS.items() if p.slug not in shelf.overrides.off}
    context = _context(request, scope, shelf, shelf.fill(lengths))
    if request.htmx:
        return render(request, "home/sections.html", context)
    context["news"] = gather_news(request.user, visited_at, shelf.last_arrival)
    return render(request, "home/page.html", context)


@require_safe
def one_place(request: ReaderRequest, slug: str) -> HttpResponse:
    page = request.GET.get("page", "1")
    if slug not in PLACES or page not in map(str, range(1, LAST_PAGE + 1)):
        raise Http404
    place, scope, number = PLACES[slug], _scope(request), int(page)
    if _is_early_poll(request, scope):
        return HttpResponse(status=204)
    shelf = Shelf(request.user, scope)
    if slug in shelf.overrides.off:
        raise Http404
    cards = shelf.fill({place: PAGE_SIZE + 1}, (number - 1) * PAGE_SIZE)[place]
    context = _context(request, scope, shelf, {place: cards[:PAGE_SIZE]})
    has_more = len(cards) > PAGE_SIZE and number < LAST_PAGE
    context |= {"previous_page": number - 1, "next_page": has_more and number + 1}
    return render(request, "home/place.html", context | {"places": PLACES.values()})


def _is_early_poll(request: ReaderRequest, scope: Scope) -> bool:
    """Whether htmx is asking for lists that the worker has yet to refresh."""
    if not request.htmx:
        return False
    lists = StoredLists.objects.filter(reader=request.user, scope=scope.key)
    return any(each.is_updating for each in lists.only("computed_at", "outdated_at"))


def _scope(request: ReaderRequest) -> Scope:
    try:
        return find_scope(request.user.pk, request.GET.get("scope") or ALL)
    except UnknownScope:
        raise Http404 from None


def _context(
    request: ReaderRequest, scope: Scope, shelf: Shelf, cards: dict[Place, list[RecommendedCard]]
) -> dict[str, object]:
    shown = {card.paper.pk: (place.slug, card.expert) for place in cards for card in cards[place]}
    if shown:
        record_impression(request.user.pk, shown)
    return {
        "sections": [Section(*place, cards[place]) for place in cards],
        "is_updating": shelf.is_updating,
        "is_impersonal": shelf.is_impersonal and scope.key == ALL,
        "scope": scope,
        "scope_query": "" if scope.key == ALL else f"?{urlencode({'scope': scope.key})}",
        "periods": PERIODS,
    }
