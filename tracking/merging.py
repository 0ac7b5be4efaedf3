"""Views and credits follow a paper that is merged into another."""

from django.db.models import Exists, OuterRef
from django.dispatch import receiver
from django.utils import timezone

from portal.papers.models import Paper
from portal.ratings.models import Rating
from portal.signals import activity_changed, papers_merged
from tracking.impressions.models import Credit, Impression
from tracking.impressions.recording import CREDIT_PERIOD
from tracking.reading.models import View


@receiver(papers_merged)
def move_views(keep: Paper, duplicate: Paper, **_: object) -> None:
    views = View.objects.filter(paper=duplicate)
    readers = set(views.values_list("reader", flat=True))
    at_same_moment = View.objects.filter(
        paper=keep, reader=OuterRef("reader"), opened_at=OuterRef("opened_at")
    )
    views.exclude(Exists(at_same_moment)).update(paper=keep)
    for reader_id in readers:
        activity_changed.send(sender=View, reader_id=reader_id)


@receiver(papers_merged)
def move_credits(keep: Paper, duplicate: Paper, **_: object) -> None:
    """A credit moves with its rating, except that of a reader who rated both papers."""
    uncredited = Rating.objects.filter(paper=keep, credit__isnull=True)
    ratings = dict(uncredited.values_list("reader", "pk"))
    earned = Credit.objects.filter(rating__paper=duplicate, rating__reader__in=ratings)
    Credit.objects.bulk_create(
        Credit(rating_id=ratings[reader], place=place, expert=expert)
        for reader, place, expert in earned.values_list("rating__reader", "place", "expert")
    )


@receiver(papers_merged)
def move_impressions(keep: Paper, duplicate: Paper, **_: object) -> None:
    """So that a rating still to come is credited too."""
    recent = Impression.objects.filter(shown_at__gte=timezone.now() - CREDIT_PERIOD)
    pages = list(recent.filter(papers__has_key=str(duplicate.pk)))
    for page in pages:
        page.papers.setdefault(str(keep.pk), page.papers.pop(str(duplicate.pk)))
    Impression.objects.bulk_update(pages, ["papers"])
