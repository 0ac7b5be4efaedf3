"""The one way to write papers."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import date
from operator import attrgetter

from django.db import connection, transaction
from more_itertools import chunked

from portal.categories.models import Category
from portal.papers.identifiers import Name, complete_identifiers, origin_of, public_names
from portal.papers.likeness import match_key
from portal.papers.models import UNDATED, Identifier, Paper, Placement
from portal.revisions.models import Revision
from portal.search.fulltext import index_papers, unindex_papers
from portal.signals import papers_changed
from portal.sql import execute_many

PAPERS = "papers"
PAPERS_PER_DELETE = 200

# The columns whose values the database takes as they are.
PLAIN_COLUMNS = (
    "public_id", "id_is_made", "title", "abstract", "abstract_is_model_written", "published", "doi",
    "arxiv_id", "pubmed_id", "is_retracted", "url", "venue", "private_to_id", "origin", "match_key",
    "revision",
)  # fmt: skip
COLUMNS = (*PLAIN_COLUMNS, "authors", "keywords", "published_on", "added_at")
INSERT = f"""
    INSERT INTO {Paper._meta.db_table} ({", ".join(COLUMNS)})
    VALUES ({", ".join(["%s"] * len(COLUMNS))})"""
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


def lock_catalogue() -> None:
    """Keep other writers of papers waiting until the transaction ends."""
    Revision.objects.select_for_update().get_or_create(subject=PAPERS)


def given_categories(paper_keys: Collection[int]) -> dict[int, list[Category]]:
    """Each paper's categories as `save_papers` takes them."""
    placements = Placement.objects.filter(paper__in=paper_keys, inferred=False).order_by("position")
    rows = list(placements.values_list("paper_id", "category_id"))
    categories = Category.objects.in_bulk({category_key for _, category_key in rows})
    placed = defaultdict(list)
    for paper_key, category_key in rows:
        placed[paper_key].append(categories[category_key])
    return placed


# A savepoint inside an import's transaction would make SQLite journal every page twice.
@transaction.atomic(savepoint=False)
def save_papers(papers: Sequence[tuple[Paper, Sequence[Category]]]) -> None:
    """Insert or update papers, each with its categories, primary first."""
    if not papers:
        return
    revision = Revision.advance(PAPERS)
    for paper, categories in papers:
        complete_identifiers(paper, paper.public_id, (category.code for category in categories))
        paper.origin = paper.origin or origin_of(paper)
        paper.match_key = match_key(paper)
        paper.published_on = first_day(paper.published)
        paper.revision = revision
    _update([paper for paper, _ in papers if paper.pk])
    _insert([paper for paper, _ in papers if not paper.pk], revision)
    _write_placements(papers)
    add_names(
        (paper, name)
        for paper, _ in papers
        if not paper.private_to_id
        for name in public_names(paper)
    )
    index_papers([paper for paper, _ in papers])
    papers_changed.send(sender=Paper)


def add_names(names: Iterable[tuple[Paper, Name]]) -> None:
    execute_many(IDENTIFY, [(paper.pk, *name) for paper, name in names])


def _update(papers: Sequence[Paper]) -> None:
    before = Paper.objects.in_bulk([paper.pk for paper in papers])
    for paper in papers:
        # A corrected identifier is forgotten; those that came with merges stay.
        for kind, value in set(public_names(before[paper.pk])) - set(public_names(paper)):
            paper.identifiers.filter(kind=kind, value=value).delete()
        paper.save()
    Placement.objects.filter(paper__in=papers).delete()
    unindex_papers(list(before))


def _insert(papers: Sequence[Paper], revision: int) -> None:
    plain_values = attrgetter(*PLAIN_COLUMNS)
    adapt_time = connection.ops.adapt_datetimefield_value
    rows = [
        (
            *plain_values(paper),
            json.dumps(paper.authors),
            json.dumps(paper.keywords),
            paper.published_on.isoformat(),
            adapt_time(paper.added_at),
        )
        for paper in papers
    ]
    execute_many(INSERT, rows)
    keys = dict(Paper.objects.filter(revision=revision).values_list("public_id", "pk"))
    for paper in papers:
        paper.id = keys[paper.public_id]
        paper._state.adding, paper._state.db = False, connection.alias


def _write_placements(papers: Sequence[tuple[Paper, Sequence[Category]]]) -> None:
    rows = [
        (paper.pk, category.pk, position, paper.published_on.isoformat())
        for paper, categories in papers
        for position, category in enumerate(dict.fromkeys(categories))
    ]
    execute_many(PLACE, rows)


def delete_papers(paper_ids: Iterable[int]) -> None:
    for batch in chunked(paper_ids, PAPERS_PER_DELETE):
        with transaction.atomic():
            Revision.advance(PAPERS)
            unindex_papers(batch)
            Paper.objects.filter(pk__in=batch).delete()
            papers_changed.send(sender=Paper)
