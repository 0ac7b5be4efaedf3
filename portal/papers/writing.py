"""The one way to write papers."""

from collections.abc import Sequence
from datetime import date

from django.db import transaction

from portal.categories.models import Category
from portal.importing.sql import execute_many
from portal.papers.identifiers import public_names
from portal.papers.models import UNDATED, Identifier, Paper, Placement
from portal.revisions.models import Revision
from portal.search.fulltext import index_papers, unindex_papers
from portal.signals import papers_changed

PAPERS = "papers"

PLACE = f"""
    INSERT INTO {Placement._meta.db_table} (paper_id, category_id, position, published_on)
    VALUES (%s, %s, %s, %s)"""
# Where two papers claim one identifier, the first keeps it.
IDENTIFY = f"""
    INSERT INTO {Identifier._meta.db_table} (paper_id, kind, value) VALUES (%s, %s, %s)
    ON CONFLICT (value, kind) DO NOTHING"""


def first_day(published: str) -> date:
    """The day that YYYY, YYYY-MM or YYYY-MM-DD starts on. Raises ValueError if there is none."""
    return date.fromisoformat(f"{published}-01-01"[:10]) if published else UNDATED


# A savepoint inside an import's transaction would make SQLite journal every page twice.
@transaction.atomic(savepoint=False)
def save_papers(papers: Sequence[tuple[Paper, Sequence[Category]]]) -> None:
    """Insert or update papers, each with its categories, primary first."""
    if not papers:
        return
    revision = Revision.advance(PAPERS)
    for paper, _ in papers:
        paper.revision = revision
        paper.published_on = first_day(paper.published)
    edited = [paper for paper, _ in papers if paper.pk]
    for paper in edited:
        paper.save()
    Placement.objects.filter(paper__in=edited).delete()
    Identifier.objects.filter(paper__in=edited).exclude(kind=Identifier.Kind.ALIAS).delete()
    unindex_papers([paper.pk for paper in edited])
    Paper.objects.bulk_create(paper for paper, _ in papers if not paper.pk)
    _write_placements(papers)
    _write_identifiers(papers)
    index_papers([paper for paper, _ in papers])
    papers_changed.send(sender=Paper)


def _write_placements(papers: Sequence[tuple[Paper, Sequence[Category]]]) -> None:
    rows = [
        (paper.pk, category.pk, position, paper.published_on.isoformat())
        for paper, categories in papers
        for position, category in enumerate(dict.fromkeys(categories))
    ]
    execute_many(PLACE, rows)


def _write_identifiers(papers: Sequence[tuple[Paper, Sequence[Category]]]) -> None:
    rows = [
        (paper.pk, kind.value, value)
        for paper, categories in papers
        for kind, value in public_names(
            paper.public_id, paper.doi, paper.url, (category.code for category in categories)
        )
    ]
    execute_many(IDENTIFY, rows)


@transaction.atomic
def delete_papers(paper_ids: Sequence[int]) -> None:
    Revision.advance(PAPERS)
    unindex_papers(paper_ids)
    Paper.objects.filter(pk__in=paper_ids).delete()
    papers_changed.send(sender=Paper)
