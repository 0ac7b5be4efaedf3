"""Keyword search on the database's own full-text index."""

from collections.abc import Sequence
from typing import TypeVar

from django.db import connection, transaction
from django.db.models import QuerySet
from django.db.models.expressions import RawSQL

from portal.maths.words import terms_of
from portal.papers.models import Paper
from portal.search.queries import phrases_of
from portal.search.tables import TABLES, Document

REINDEX_BATCH = 300
# Three times the longest author list; it keeps a paper under PostgreSQL's 1 MB for a tsvector.
MAX_INDEXED_CHARACTERS = 100_000

Papers = TypeVar("Papers", bound=QuerySet[Paper])


def index_papers(papers: Sequence[Paper]) -> None:
    _store([_document_of(paper) for paper in papers])


def unindex_papers(paper_ids: Sequence[int]) -> None:
    key = TABLES[connection.vendor].key
    with connection.cursor() as cursor:
        cursor.executemany(f"DELETE FROM paper_search WHERE {key} = %s", list(zip(paper_ids)))


def reindex_all() -> None:
    """Replace every entry, a few at a time, so that searches and other writes carry on."""
    last_id = 0
    while papers := list(Paper.objects.filter(pk__gt=last_id).order_by("pk")[:REINDEX_BATCH]):
        documents = {(paper.pk, paper.revision): _document_of(paper) for paper in papers}
        last_id = papers[-1].pk
        with transaction.atomic():
            batch = Paper.objects.select_for_update().filter(pk__range=(papers[0].pk, last_id))
            # A paper edited since it was read has been indexed by that edit.
            unchanged = documents.keys() & batch.values_list("pk", "revision")
            _store([documents[version] for version in sorted(unchanged)])
    key = TABLES[connection.vendor].key
    unindex_papers(
        _select_ids(f"SELECT {key} FROM paper_search EXCEPT SELECT id FROM portal_paper")
    )


def matching(papers: Papers, text: str) -> Papers:
    """Those of the papers that match a search, unranked."""
    table = TABLES[connection.vendor]
    if phrases := phrases_of(text):
        return papers.filter(pk__in=RawSQL(table.matches, [table.query(phrases)]))
    return papers.none()


def best_matches(papers: QuerySet[Paper], text: str, limit: int) -> list[int]:
    """The ids of those of the papers that match a search best, in order."""
    phrases = phrases_of(text)
    if not phrases:
        return []
    # Joining every match to its paper is slow, and few are hidden: rank first, and filter after.
    depth = 2 * limit
    while True:
        ranked = _ranked(phrases, depth)
        allowed = set(papers.filter(pk__in=ranked).values_list("pk", flat=True))
        if len(allowed) >= limit or len(ranked) < depth:
            return [pk for pk in ranked if pk in allowed][:limit]
        depth *= 4


def _ranked(phrases: Sequence[str], limit: int) -> list[int]:
    """Matches in the title come first, which spares a common word from ranking every abstract."""
    table = TABLES[connection.vendor]
    query = table.query(phrases)
    ids = _select_ids(table.best_in_title, query, limit)
    if len(ids) < limit:
        ids += _select_ids(table.best_anywhere, query, limit)
    return list(dict.fromkeys(ids))[:limit]


def _document_of(paper: Paper) -> Document:
    names = dict.fromkeys([paper.public_id, paper.doi, paper.arxiv_id, paper.pubmed_id])
    details = " ".join([*names, paper.venue, *paper.keywords, *paper.authors])
    texts = (paper.title, details, paper.abstract)
    return Document(paper.pk, *(terms_of(text[:MAX_INDEXED_CHARACTERS]) for text in texts))


def _store(documents: Sequence[Document]) -> None:
    with connection.cursor() as cursor:
        cursor.executemany(TABLES[connection.vendor].upsert, documents)


def _select_ids(sql: str, *parameters: str | int) -> list[int]:
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        return [paper_id for (paper_id,) in cursor.fetchall()]
