"""Writes records to the catalogue."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from functools import partial

from portal.accounts.models import Reader
from portal.categories.models import Category
from portal.categories.taxonomy import CategoryFinder
from portal.importing.batches import write_in_batches
from portal.importing.cleaning import clean_record
from portal.importing.matching import Matcher
from portal.importing.records import Record
from portal.importing.report import Problem, Report
from portal.papers.models import Paper, Placement
from portal.papers.writing import save_papers

DETAILS = ("title", "abstract", "authors", "published", "doi", "url", "venue", "keywords")


class Authority(Enum):
    OWNER = auto()
    SERVICE = auto()
    READER = auto()


def load_records(
    records: Iterable[Record | Problem],
    report: Report | None = None,
    *,
    authority: Authority = Authority.OWNER,
    reader: Reader | None = None,
    on_loaded: Callable[[list[tuple[Record, Paper]]], None] | None = None,
) -> Report:
    """Counts each record as added, updated, unchanged or skipped."""
    report = report or Report()
    write_in_batches(_usable(records, report), partial(_write, CategoryFinder(), report))
    return report


def _usable(records: Iterable[Record | Problem], report: Report) -> Iterator[Record]:
    for record in report.sift(records):
        try:
            cleaned = clean_record(record)
        except ValueError as error:
            report.note(Problem(record.line, str(error)))
            continue
        for note in cleaned.notes:
            report.note(Problem(record.line, note, skipped=False))
        yield cleaned


def _write(finder: CategoryFinder, report: Report, records: list[Record]) -> None:
    matcher = Matcher(records)
    placed = _categories_of(matcher.stored_keys)
    changed: dict[str, tuple[Paper, list[Category]]] = {}
    outcomes = []
    for record in records:
        paper = matcher.paper_for(record)
        is_new = not paper.pk and paper.public_id not in changed
        _, before = changed.get(paper.public_id) or (paper, placed.get(paper.pk, []))
        categories = finder.find_all(record.categories) or before
        if _copy_details(record, paper) or categories != before:
            changed[paper.public_id] = paper, categories
            outcomes.append("added" if is_new else "merged")
        else:
            outcomes.append("merged")
    save_papers(list(changed.values()))
    report.counts.update(outcomes)


def _categories_of(paper_keys: list[int]) -> dict[int, list[Category]]:
    placements = Placement.objects.filter(paper__in=paper_keys, inferred=False).order_by("position")
    rows = list(placements.values_list("paper_id", "category_id"))
    categories = Category.objects.in_bulk({category_key for _, category_key in rows})
    placed = defaultdict(list)
    for paper_key, category_key in rows:
        placed[paper_key].append(categories[category_key])
    return placed


def _copy_details(record: Record, paper: Paper) -> bool:
    """Returns whether anything changed. What the record leaves out stays as it is."""
    given = {name: value for name in DETAILS if (value := getattr(record, name))}
    if record.abstract:
        given["abstract_is_model_written"] = record.abstract_is_model_written
    changes = {name: value for name, value in given.items() if value != getattr(paper, name)}
    for name, value in changes.items():
        setattr(paper, name, value)
    return bool(changes)
