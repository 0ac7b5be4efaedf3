"""Reading the record of what readers did."""

from collections.abc import Collection
from datetime import UTC, datetime
from typing import Any

from django.db.models import Exists, OuterRef

from portal.accounts.models import Reader
from portal.library.models import LibraryEntry
from portal.papers.models import Paper, PaperQuerySet
from portal.ratings.models import Rating
from portal.sql import select, slots
from tracking.maths.activity import Activity, Rated
from tracking.maths.visits import Opening
from tracking.reading.models import View

VIEWS = """
    SELECT reader_id, paper_id, opened_at, seconds FROM tracking_view WHERE reader_id IN ({})
    ORDER BY reader_id, opened_at, paper_id"""
LIBRARY = "SELECT reader_id, paper_id FROM portal_libraryentry WHERE reader_id IN ({})"
RATINGS = "SELECT reader_id, paper_id, value, rated_at FROM portal_rating WHERE reader_id IN ({})"
PICKED = "SELECT reader_id, category_id FROM tracking_pickedcategory WHERE reader_id IN ({})"
WITHDRAWN = "SELECT id FROM portal_reader WHERE NOT contributes AND id IN ({})"
EPOCH = datetime.fromtimestamp(0, UTC)
NAIVE_EPOCH = EPOCH.replace(tzinfo=None)


def load_activity(reader_ids: Collection[int]) -> dict[int, Activity]:
    activity = {reader: Activity() for reader in reader_ids}

    def rows(sql: str) -> list[tuple[Any, ...]]:
        return select(sql.format(slots(activity)), *activity)

    for reader, paper, at, seconds in rows(VIEWS):
        activity[reader].openings.append(Opening(paper, _seconds(at), seconds))
    for reader, paper in rows(LIBRARY):
        activity[reader].library.add(paper)
    for reader, paper, value, at in rows(RATINGS):
        activity[reader].ratings[paper] = Rated(value, at and _seconds(at))
    for reader, category in rows(PICKED):
        activity[reader].picked.add(category)
    for (reader,) in rows(WITHDRAWN):
        activity[reader].contributes = False
    return activity


def _seconds(moment: datetime) -> float:
    """Both databases answer in UTC, though SQLite does not say so."""
    return (moment - (EPOCH if moment.tzinfo else NAIVE_EPOCH)).total_seconds()


def unread_papers(reader: Reader) -> PaperQuerySet:
    """Recommendable papers that the reader has not opened, kept or rated."""
    return Paper.objects.recommendable().filter(
        ~Exists(View.objects.filter(reader=reader, paper=OuterRef("pk"))),
        ~Exists(LibraryEntry.objects.filter(reader=reader, paper=OuterRef("pk"))),
        ~Exists(Rating.objects.filter(reader=reader, paper=OuterRef("pk"))),
    )
