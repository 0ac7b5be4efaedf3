"""Keyword search on the database's own full-text index."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from django.db import transaction
from django.db.models import QuerySet
from django.db.models.expressions import RawSQL

from portal.maths.words import terms_of
from portal.papers.finding import keep_among
from portal.papers.models import Paper
from portal.search.names import author_terms
from portal.search.queries import parse_query
from portal.search.tables import Document, current_table
from portal.sql import execute_many, select

REINDEX_BATCH = 300
# Listing more ids than this takes longer than it saves.
WIDEST_SIEVE = 20_000
# Three times the longest author list; it keeps a paper under PostgreSQL's 1 MB for a tsvector.
MAX_INDEXED_CHARACTERS = 100_000
MAX_INDEXED_AUTHORS = 6000

Papers = TypeVar("Papers", bound=QuerySet[Paper])


def index_papers(papers: Sequence[Paper]) -> None:
    _store([_document_of(paper) for paper in papers])


def unindex_papers(paper_ids: Sequence[int]) -> None:
    execute_many(f"DELETE FROM paper_search WHERE {current_table().key} = %s", list(zip(paper_ids)))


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
    key = current_table().key
    unindex_papers(
        _select_ids(f"SELECT {key} FROM paper_search EXCEPT SELECT id FROM portal_paper")
    )


def matching(papers: Papers, text: str) -> Papers:
    """Those of the papers that have a search's words, unranked."""
    return satisfying(papers, parse_query(text).condition)


def satisfying(papers: Papers, *conditions: str) -> Papers:
    """Those of the papers that satisfy any of the conditions."""
    given = [condition for condition in conditions if condition]
    return papers.filter(pk__in=matches_of(*given)) if given else papers.none()


def matches_of(*conditions: str) -> RawSQL:
    # With a phrase among alternatives, PostgreSQL would check the text of every match.
    return RawSQL(" UNION ALL ".join([current_table().matches] * len(conditions)), conditions)


def best_matches(
    papers: QuerySet[Paper], condition: str, limit: int, sieve: RawSQL | None = None
) -> list[int]:
    """The ids of those of the papers that satisfy a condition best, in order.

    A `sieve` selects ids that include all the papers', more cheaply than reading their rows.
    """
    is_narrow = sieve and not select(f"{sieve.sql} LIMIT 1 OFFSET {WIDEST_SIEVE}", *sieve.params)
    best = partial(_best_of_few, sieve=sieve) if is_narrow else _best_of_most
    table = current_table()
    # Matches in the title come first, which spares a common word from ranking every abstract.
    ids = best(table.best_in_title, papers, condition, limit)
    if len(ids) < limit:
        ids += best(table.best_anywhere, papers, condition, limit)
    return list(dict.fromkeys(ids))[:limit]


def best_titles(papers: QuerySet[Paper], condition: str, limit: int) -> list[int]:
    return _best_of_most(current_table().best_in_title, papers, condition, limit)


def _best_of_most(ranking: str, papers: QuerySet[Paper], condition: str, limit: int) -> list[int]:
    """Joining every match to its paper is slow, so it first tries without."""
    if not condition:
        return []
    ranked = _select_ids(ranking.format(also=""), condition, 2 * limit)
    allowed = keep_among(papers, ranked)
    if len(allowed) >= limit or len(ranked) < 2 * limit:
        return allowed[:limit]
    return _best_of_few(ranking, papers, condition, limit)


def _best_of_few(
    ranking: str, papers: QuerySet[Paper], condition: str, limit: int, sieve: RawSQL | None = None
) -> list[int]:
    if not condition or papers.query.is_empty():
        return []
    table = current_table()
    own_paper = papers.filter(pk=RawSQL(f"paper_search.{table.key}", []))
    sql, parameters = own_paper.values("pk").query.sql_with_params()
    also = f"AND EXISTS ({sql})"
    if sieve:
        also, parameters = (
            f"AND {table.among.format(sieve.sql)} {also}",
            (*sieve.params, *parameters),
        )
    return _select_ids(ranking.format(also=also), condition, *parameters, limit)


def _document_of(paper: Paper) -> Document:
    names = dict.fromkeys([paper.public_id, paper.doi, paper.arxiv_id, paper.pubmed_id])
    details = " ".join([*names, paper.venue, *paper.keywords, *paper.authors])
    texts = (paper.title, details, paper.abstract)
    title, details, abstract = (terms_of(text[:MAX_INDEXED_CHARACTERS]) for text in texts)
    authors = map(author_terms, paper.authors[:MAX_INDEXED_AUTHORS])
    return Document(paper.pk, title, " ".join([details, *authors]), abstract)


def _store(documents: Sequence[Document]) -> None:
    execute_many(current_table().upsert, documents)


def _select_ids(sql: str, *parameters: str | int) -> list[int]:
    return [paper_id for (paper_id,) in select(sql, *parameters)]
