"""The papers that match what a reader follows."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from portal.accounts.models import Reader
from portal.following.models import Follow
from portal.papers.models import Paper, PaperQuerySet
from portal.search.authors import author_condition
from portal.search.fulltext import satisfying
from portal.search.queries import parse_query

# Papers reach a site some days after their date, and many are dated only by month.
LONGEST_DELAY = timedelta(days=31)


def condition_of(kind: str, text: str) -> str:
    return author_condition(text) if kind == Follow.Kind.AUTHOR else parse_query(text).condition


def matches(papers: PaperQuerySet, follows: Iterable[Follow]) -> PaperQuerySet:
    """Those of the papers that match any of the follows, newest first."""
    conditions = (condition_of(follow.kind, follow.text) for follow in follows)
    return satisfying(papers, *conditions).newest_first()


def new_matches(reader: Reader, since: datetime) -> PaperQuerySet:
    """Public matches that arrived after `since`, newest first. A back-filled paper is not new."""
    arrived = Paper.objects.recommendable().filter(
        added_at__gt=since, published_on__gte=since.date() - LONGEST_DELAY
    )
    return matches(arrived, reader.follows.all())
