"""Reading the record of what readers did."""

from collections.abc import Collection

from django.db.models import Exists, OuterRef

from portal.accounts.models import Reader
from portal.library.models import LibraryEntry
from portal.papers.models import Paper, PaperQuerySet
from portal.ratings.models import Rating
from tracking.maths.activity import Activity, Rated
from tracking.maths.visits import Opening
from tracking.reading.models import View
from tracking.steering.models import PickedCategory


def load_activity(reader_ids: Collection[int]) -> dict[int, Activity]:
    activity = {reader: Activity() for reader in reader_ids}
    views = View.objects.filter(reader__in=reader_ids).order_by("reader_id", "opened_at", "paper")
    for reader, paper, at, seconds in views.values_list("reader", "paper", "opened_at", "seconds"):
        activity[reader].openings.append(Opening(paper, at.timestamp(), seconds))
    entries = LibraryEntry.objects.filter(reader__in=reader_ids)
    for reader, paper in entries.values_list("reader", "paper"):
        activity[reader].library.add(paper)
    ratings = Rating.objects.filter(reader__in=reader_ids)
    for reader, paper, value, when in ratings.values_list("reader", "paper", "value", "rated_at"):
        activity[reader].ratings[paper] = Rated(value, when.timestamp() if when else None)
    picks = PickedCategory.objects.filter(reader__in=reader_ids)
    for reader, category in picks.values_list("reader", "category"):
        activity[reader].picked.add(category)
    withdrawn = Reader.objects.filter(pk__in=reader_ids, contributes=False)
    for reader in withdrawn.values_list("pk", flat=True):
        activity[reader].contributes = False
    return activity


def unread_papers(reader: Reader) -> PaperQuerySet:
    """Recommendable papers that the reader has not opened, kept or rated."""
    return Paper.objects.recommendable().filter(
        ~Exists(View.objects.filter(reader=reader, paper=OuterRef("pk"))),
        ~Exists(LibraryEntry.objects.filter(reader=reader, paper=OuterRef("pk"))),
        ~Exists(Rating.objects.filter(reader=reader, paper=OuterRef("pk"))),
    )
