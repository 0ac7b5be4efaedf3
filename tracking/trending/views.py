from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from portal.accounts.requests import ReaderRequest
from portal.papers.cards import build_cards
from tracking.trending.counting import DAYS, trending_papers


@require_safe
def trending(request: ReaderRequest) -> HttpResponse:
    cards = build_cards(request.user, trending_papers(request.user))
    return render(request, "trending/page.html", {"cards": cards, "days": DAYS})
