"""JSON Lines and CSV, which name their fields as the site does."""

import csv
import io
import json
from collections.abc import Iterable, Iterator

from portal.importing.formats.own import guard_cell, join_items
from portal.importing.records import Record


def write_jsonl(records: Iterable[Record]) -> Iterator[str]:
    for record in records:
        given = {name: value for name, value in _fields(record).items() if value}
        yield json.dumps(given, ensure_ascii=False) + "\n"


def write_csv(records: Iterable[Record]) -> Iterator[str]:
    yield _row(_fields(Record()))
    for record in records:
        yield _row(map(_cell, _fields(record).values()))


def _fields(record: Record) -> dict[str, str | list[str] | bool]:
    return {
        "id": record.id,
        "title": record.title,
        "authors": record.authors,
        "published": record.published,
        "venue": record.venue,
        "abstract": record.abstract,
        "categories": record.categories,
        "keywords": record.keywords,
        "doi": record.doi,
        "arxiv_id": record.arxiv_id,
        "pubmed_id": record.pubmed_id,
        "url": record.url,
        "retracted": record.is_retracted,
        "abstract_is_model_written": record.abstract_is_model_written,
        "note": record.own_note,
        "tags": record.own_tags,
        "folders": record.own_folders,
    }


def _cell(value: str | list[str] | bool) -> str:
    if isinstance(value, bool):
        return "true" if value else ""
    return guard_cell(value if isinstance(value, str) else join_items(value))


def _row(cells: Iterable[str]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(cells)
    return line.getvalue()
