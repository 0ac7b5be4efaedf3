"""What the top of the home page says has happened since the reader's last visit."""

from datetime import datetime
from typing import NamedTuple

from django.db.models import QuerySet

from portal.accounts.models import Reader
from portal.following.matches import new_matches
from portal.papers.models import Paper
from recommender.lists.scopes import arrivals_since
from tracking.reading.activity import unread_papers

MOST_COUNTED = 99


class News(NamedTuple):
    has_papers: bool
    last_arrival: datetime | None
    # Counts, as text: they stop at MOST_COUNTED.
    new_papers: str = ""
    followed_papers: str = ""


def gather_news(reader: Reader, visited_at: datetime, latest: datetime | None) -> News:
    if latest is None or latest <= visited_at:
        return News(latest is not None, latest)
    arrivals = unread_papers(reader).filter(arrivals_since(visited_at).condition)
    return News(True, latest, _count(arrivals), _count(new_matches(reader, visited_at)))


def _count(papers: QuerySet[Paper]) -> str:
    count = papers.order_by()[: MOST_COUNTED + 1].count()
    return f"{MOST_COUNTED}+" if count > MOST_COUNTED else str(count or "")
