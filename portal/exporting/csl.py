"""CSL-JSON: an array of items, one on each line."""

import json
from collections.abc import Iterable, Iterator

from portal.exporting.citing import kind_of, split_name
from portal.importing.formats.own import flags_of
from portal.importing.records import Record

TYPES = {"article": "article-journal", "conference": "paper-conference", "other": "article"}


def write_csl(records: Iterable[Record]) -> Iterator[str]:
    yield "["
    for number, record in enumerate(records):
        yield (",\n" if number else "\n") + json.dumps(_item(record), ensure_ascii=False)
    yield "\n]\n"


def _item(record: Record) -> dict[str, object]:
    custom: dict[str, object] = {
        "paperkin_id": record.id,
        "paperkin_categories": record.categories,
        # CSL's own field is one text, which cannot tell a comma in a keyword from one between two.
        "paperkin_keywords": record.keywords,
        "paperkin_flags": flags_of(record),
        "paperkin_tags": record.own_tags,
        "paperkin_folders": record.own_folders,
    }
    item = {
        "id": record.id,
        "type": TYPES[kind_of(record)],
        "title": record.title,
        "author": [_name(name) for name in record.authors],
        "issued": record.published and {"date-parts": [[*map(int, record.published.split("-"))]]},
        "container-title": record.venue,
        "abstract": record.abstract,
        "keyword": ", ".join(record.keywords),
        "DOI": record.doi,
        "PMID": record.pubmed_id,
        "number": record.arxiv_id and f"arXiv:{record.arxiv_id}",
        "URL": record.url,
        "note": record.own_note,
        "custom": {name: value for name, value in custom.items() if value},
    }
    return {name: value for name, value in item.items() if value}


def _name(name: str) -> dict[str, str]:
    parts = split_name(name)
    return {"family": parts[1], "given": parts[0]} if parts else {"literal": name}
