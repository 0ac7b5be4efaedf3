"""Stored papers as the records that an import would make of them."""

from collections import defaultdict
from collections.abc import Iterator

from django.db.models import QuerySet
from more_itertools import chunked

from portal.accounts.models import Reader
from portal.categories.taxonomy import own_code
from portal.importing.records import Record
from portal.library.models import LibraryEntry
from portal.papers.models import Paper, Placement

PAPERS_PER_QUERY = 500
DETAILS = (
    "title",
    "authors",
    "published",
    "venue",
    "abstract",
    "keywords",
    "doi",
    "arxiv_id",
    "pubmed_id",
    "url",
    "is_retracted",
    "abstract_is_model_written",
)


def records_of(papers: QuerySet[Paper], owner: Reader | None = None) -> Iterator[Record]:
    """In the papers' order, with the owner's notes. A slow download holds no query open."""
    for chunk in chunked(papers.values_list("pk", flat=True), PAPERS_PER_QUERY):
        records = _records_by_key(chunk)
        if owner:
            _add_own_details(records, owner)
        yield from (records[key] for key in chunk if key in records)


def _records_by_key(keys: list[int]) -> dict[int, Record]:
    labels = defaultdict(list)
    given = Placement.objects.filter(paper__in=keys, inferred=False).order_by("position")
    for key, code, name in given.values_list("paper", "category__code", "category__name"):
        labels[key].append(name if own_code(name) == code else code)
    rows = Paper.objects.filter(pk__in=keys).values_list("pk", "public_id", *DETAILS)
    return {
        key: Record(id=public_id, categories=labels[key], **dict(zip(DETAILS, row, strict=True)))
        for key, public_id, *row in rows
    }


def _add_own_details(records: dict[int, Record], owner: Reader) -> None:
    entries = LibraryEntry.objects.filter(reader=owner, paper__in=list(records))
    for key, note, tags in entries.values_list("paper", "note", "tags"):
        records[key].own_note, records[key].own_tags = note, tags
    collected = entries.filter(collections__isnull=False).order_by("collections__name")
    for key, name in collected.values_list("paper", "collections__name"):
        records[key].own_folders.append(name)
