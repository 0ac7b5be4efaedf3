"""What several people here have been reading lately."""

from datetime import timedelta

from django.core.cache import cache
from django.db.models import Count, Exists, OuterRef, QuerySet
from django.utils import timezone

from portal.accounts.models import Reader
from portal.maths.anonymity import FEWEST_CONTRIBUTORS
from portal.papers.models import Paper
from portal.ratings.models import Rating
from tracking.reading.models import View

DAYS = 14
MOST_PAPERS = 30
SHORTLIST = "trending-shortlist"
SHORTLIST_SECONDS = 600


def trending_papers(viewer: Reader) -> list[Paper]:
    """Most read first. Only the shortlist is cached, so that a withdrawal counts at once."""
    shortlist = cache.get(SHORTLIST)
    if not shortlist:
        shortlist = _most_read(_recent_views(), 2 * MOST_PAPERS)
        cache.set(SHORTLIST, shortlist, SHORTLIST_SECONDS)
    papers = Paper.objects.recommendable().in_bulk(shortlist)
    by_others = _recent_views().filter(paper__in=list(papers)).exclude(reader=viewer)
    return [papers[key] for key in _most_read(by_others, MOST_PAPERS)]


def _recent_views() -> QuerySet[View]:
    now = timezone.now()
    disliked = Rating.objects.filter(
        reader=OuterRef("reader"), paper=OuterRef("paper"), value=Rating.Value.BAD
    )
    return View.objects.filter(
        ~Exists(disliked),
        reader__in=Reader.objects.filter(is_active=True, contributes=True),
        opened_at__range=(now - timedelta(days=DAYS), now),
    )


def _most_read(views: QuerySet[View], limit: int) -> list[int]:
    counted = views.values("paper").annotate(readers=Count("reader", distinct=True))
    popular = counted.filter(readers__gte=FEWEST_CONTRIBUTORS).order_by("-readers", "-paper")
    return list(popular.values_list("paper", flat=True)[:limit])
