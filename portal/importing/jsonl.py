"""JSON Lines: one paper, as an object, on each line."""

import json
import re
from collections.abc import Iterator, Mapping

from portal.importing.records import Record
from portal.importing.report import Problem, UnreadableFile
from portal.importing.sources import NOT_TEXT, Source, is_text

TEXT_FIELDS = ("id", "title", "abstract", "published", "doi", "url", "venue")
# What separates the items when a list is given as one string. A name may hold a comma.
LIST_SEPARATORS = {"authors": r";|\sand\s", "categories": "[;,]", "keywords": "[;,]"}
OBJECT_LINE = re.compile(r'^[ \t]*\{[ \t]*["}]', re.MULTILINE)

# Numbers stay as they were written: the id 2503.10900 is not 2503.109.
_decoder = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=lambda _: None)


def read_jsonl(source: Source) -> Iterator[Record | Problem]:
    encoding = json.detect_encoding(source.head)
    head = source.head.decode(encoding, "replace")
    if head.strip() and not OBJECT_LINE.search(head):
        raise UnreadableFile('line 1: not JSON Lines, whose every line is like {"title": "…"}')
    for number, line in enumerate(source.lines(encoding), 1):
        if not line.isspace():
            try:
                yield record_from_json(_parse_object(line), number)
            except ValueError as error:
                yield Problem(number, str(error))


def _parse_object(line: str) -> dict[str, object]:
    if not is_text(line):
        raise ValueError(NOT_TEXT)
    try:
        parsed = _decoder.decode(line.rstrip())
    except json.JSONDecodeError as error:
        raise ValueError(f"not valid JSON ({error.msg}: column {error.colno})") from error
    except RecursionError as error:
        raise ValueError("the JSON is nested too deeply") from error
    if not isinstance(parsed, dict):
        raise ValueError("not a JSON object")
    return parsed


def record_from_json(fields: Mapping[str, object], line: int = 0) -> Record:
    """Raises ValueError if the id or title is not text; other such fields are dropped."""
    fields = {key.strip().lower(): value for key, value in fields.items() if value is not None}
    record = Record(line=line)
    record.abstract_is_model_written = fields.get("abstract_is_model_written") is True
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
    return record
