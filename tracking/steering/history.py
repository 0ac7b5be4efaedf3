"""The papers that a reader opened or rated, and forgetting them."""

from django.db import transaction

from portal.accounts.models import Reader
from portal.signals import activity_changed
from tracking.impressions.models import Impression
from tracking.mining.models import MinedTables
from tracking.reading.activity import load_activity
from tracking.reading.models import View


def history_of(reader: Reader) -> list[tuple[int, float | None]]:
    """Papers with when each was last opened or rated, if that is known. Latest first."""
    activity = load_activity([reader.pk])[reader.pk]
    times = dict.fromkeys(activity.ratings) | activity.last_times()
    return sorted(times.items(), key=lambda each: (each[1] or 0, each[0]), reverse=True)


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
