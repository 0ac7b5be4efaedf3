"""Storing topics and inferred placements."""

from collections import defaultdict

from django.db import transaction
from django.utils.text import slugify
from more_itertools import chunked, mark_ends

from portal.categories.models import TOPIC_PREFIX, Category, Field
from portal.maths.arrays import Ints
from portal.papers.models import Paper, Placement
from portal.papers.writing import PAPERS
from portal.revisions.models import Revision
from portal.signals import papers_changed
from portal.sql import execute_many

BATCH = 1000
PLACE = f"""
    INSERT INTO {Placement._meta.db_table} (paper_id, category_id, position, published_on, inferred)
    VALUES (%s, %s, %s, %s, TRUE) ON CONFLICT (paper_id, category_id) DO NOTHING"""


def topic_named(name: str, within: int | None) -> Category:
    """The same name gives the same topic, so that its address outlives a refit."""
    field, _ = Field.objects.get_or_create(code="topics", defaults={"name": "Inferred topics"})
    parent = Category.objects.get(pk=within).code[:30] if within else ""
    code = TOPIC_PREFIX + slugify(f"{parent.replace('.', ' ')} {name}", allow_unicode=True)
    return Category.objects.get_or_create(code=code[:100], defaults={"name": name, "field": field})[
        0
    ]


def replace_inferred(papers: Ints, placements: Ints, *, as_of: int) -> None:
    """Give the papers these (paper, category) rows, unless edited since revision `as_of`."""
    categories = defaultdict(list)
    for paper, category in placements.tolist():
        categories[paper].append(category)
    for _, is_last, batch in mark_ends(chunked(papers.tolist(), BATCH)):
        with transaction.atomic():
            revision = Revision.advance(PAPERS)
            unedited = Paper.objects.filter(pk__in=batch, revision__lte=as_of)
            Placement.objects.filter(paper__in=unedited, inferred=True).delete()
            rows = [
                (paper, category, position, published_on.isoformat())
                for paper, published_on in unedited.values_list("pk", "published_on")
                for position, category in enumerate(categories[paper])
            ]
            execute_many(PLACE, rows)
            unedited.update(revision=revision)
            if is_last:
                papers_changed.send(sender=Placement)


def remove_unused_topics() -> None:
    Category.objects.filter(code__startswith=TOPIC_PREFIX, placements=None).delete()
    Field.objects.filter(code="topics", categories=None).delete()
