"""JSON Lines: one paper, as an object, on each line. Ours, arXiv's snapshot or CSL."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from email.utils import parsedate_to_datetime
from typing import Any

from portal.importing.formats.csl import is_csl, record_from_csl
from portal.importing.formats.people import full_name, split_names
from portal.importing.records import Record
from portal.importing.report import Problem
from portal.importing.sources import NOT_TEXT, Source, is_text

TEXT_FIELDS = (
    "id",
    "title",
    "abstract",
    "published",
    "doi",
    "url",
    "venue",
    "arxiv_id",
    "pubmed_id",
)
# What separates the items when a list is given as one string. A name may hold a comma.
LIST_SEPARATORS = {"authors": r";|\sand\s", "categories": "[;,]", "keywords": "[;,]"}

# Numbers stay as they were written: the id 2503.10900 is not 2503.109.
DECODER = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=lambda _: None)


def read_jsonl(source: Source) -> Iterator[Record | Problem]:
    # JSON is always Unicode, so one damaged line cannot change how the others are read.
    encoding = json.detect_encoding(source.head)
    for number, line in enumerate(source.lines(encoding), 1):
        if not line.isspace():
            try:
                yield record_from_item(_parse(line), number)
            except ValueError as error:
                yield Problem(number, str(error))


def _parse(line: str) -> object:
    if not is_text(line):
        raise ValueError(NOT_TEXT)
    try:
        return DECODER.decode(line.rstrip())
    except json.JSONDecodeError as error:
        raise ValueError(f"not valid JSON ({error.msg}: column {error.colno})") from error
    except RecursionError as error:
        raise ValueError("the JSON is nested too deeply") from error


def record_from_item(item: object, line: int) -> Record:
    """A record from any of the JSON shapes that describe one paper. Raises ValueError."""
    if not isinstance(item, dict):
        raise ValueError("not a JSON object")
    if "authors_parsed" in item or "journal-ref" in item:
        return record_from_json(item | _snapshot_fields(item), line)
    if is_csl(item):
        return replace(record_from_csl(item), line=line)
    return record_from_json(item, line)


def _snapshot_fields(item: dict[str, Any]) -> dict[str, object]:
    """What arXiv's snapshot spells in its own way."""
    try:
        names = [full_name(*parts[:3]) for parts in item.get("authors_parsed") or []]
        created = [version["created"] for version in item.get("versions") or []]
        return {
            "arxiv_id": item.get("id"),
            "authors": names or split_names(item.get("authors") or ""),
            "published": parsedate_to_datetime(created[0]).date().isoformat() if created else "",
            "venue": item.get("journal-ref"),
            # Errata follow the paper's own DOI.
            "doi": (item.get("doi") or "").strip().partition(" ")[0].rstrip(",;"),
        }
    except (TypeError, LookupError, AttributeError) as error:
        raise ValueError("its authors, versions or DOI are not as in arXiv's snapshot") from error


def record_from_json(fields: Mapping[str, object], line: int = 0) -> Record:
    """Raises ValueError if the id or title is not text; other such fields are dropped."""
    fields = {key.strip().lower(): value for key, value in fields.items() if value is not None}
    record = Record(line=line)
    record.abstract_is_model_written = fields.get("abstract_is_model_written") is True
    record.is_retracted = fields.get("retracted") is True
    for name in TEXT_FIELDS:
        value = fields.get(name, "")
        if type(value) in (str, int):
            setattr(record, name, str(value))
        elif name in ("id", "title"):
            raise ValueError(f"the {name} is not text")
        else:
            record.notes.append(f"dropped {name}: it is not text")
    for name, separator in LIST_SEPARATORS.items():
        value = fields.get(name, [])
        items = re.split(separator, value) if isinstance(value, str) else value
        if isinstance(items, list) and all(isinstance(item, str | None) for item in items):
            setattr(record, name, [item for item in items if item])
        else:
            record.notes.append(f"dropped {name}: it is not a list of texts")
    if isinstance(note := fields.get("note"), str):
        record.own_note = note
    record.own_tags, record.own_folders = _texts(fields.get("tags")), _texts(fields.get("folders"))
    return record


def _texts(value: object) -> list[str]:
    return [item for item in value if isinstance(item, str)] if isinstance(value, list) else []
