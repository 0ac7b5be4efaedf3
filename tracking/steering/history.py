"""The papers that a reader opened or rated, and forgetting them."""

from django.db import transaction
from django.db.models import F, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce, Greatest

from portal.accounts.models import Reader
from portal.papers.models import Paper
from portal.signals import activity_changed
from tracking.impressions.models import Impression
from tracking.mining.models import MinedTables
from tracking.reading.models import View


def history_of(reader: Reader) -> QuerySet[Paper]:
    """Latest first. Each has `last_at`, which is None for an imported rating with no time."""
    views, ratings = reader.views.all(), reader.ratings.all()
    latest_view = views.filter(paper=OuterRef("pk")).order_by("-opened_at")
    opened = Subquery(latest_view.values("opened_at")[:1])
    rated = Subquery(ratings.filter(paper=OuterRef("pk")).values("rated_at"))
    return (
        Paper.objects.visible_to(reader)
        .filter(pk__in=views.values("paper").union(ratings.values("paper")))
        # On SQLite the greatest of a time and NULL is NULL.
        .annotate(last_at=Coalesce(Greatest(opened, rated), opened, rated))
        .order_by(F("last_at").desc(nulls_last=True), "-pk")
    )


@transaction.atomic
def forget_paper(reader: Reader, paper_id: int) -> None:
    """Its views, its rating and the record of recommending it go. A library entry stays."""
    reader.views.filter(paper=paper_id).delete()
    reader.ratings.filter(paper=paper_id).delete()
    pages = list(reader.impressions.filter(papers__has_key=str(paper_id)))
    for page in pages:
        del page.papers[str(paper_id)]
    Impression.objects.bulk_update(pages, ["papers"])
    activity_changed.send(sender=View, reader_id=reader.pk)


@transaction.atomic
def forget_history(reader: Reader) -> None:
    reader.views.all().delete()
    reader.ratings.all().delete()
    reader.impressions.all().delete()
    MinedTables.objects.filter(reader=reader).delete()
    activity_changed.send(sender=View, reader_id=reader.pk)
