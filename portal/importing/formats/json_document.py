"""A file that is one JSON value: a list of papers, one paper, or a service's reply."""

import json
import re
from collections.abc import Iterator

from portal.importing.formats.jsonl import DECODER, record_from_item
from portal.importing.records import Record
from portal.importing.report import Problem, UnreadableFile

# What stands between the items of a list, or between values in files that were joined together.
BETWEEN_ITEMS = re.compile(r"[\s,\[\]\ufeff]*")
# Keys under which exports and services wrap their papers.
WRAPPERS = ("items", "papers", "references", "message")


def read_json_document(text: str) -> Iterator[Record | Problem]:
    for line, value in _values(text):
        for item in _unwrapped(value):
            try:
                yield record_from_item(item, line)
            except ValueError as error:
                yield Problem(line, str(error))


def _values(text: str) -> Iterator[tuple[int, object]]:
    """Each item with its line. They are decoded one by one, so those before a fault load."""
    line, start, end = 1, 0, 0
    while (gap := BETWEEN_ITEMS.match(text, end)) and gap.end() < len(text):
        line += text.count("\n", start, gap.end())
        start = gap.end()
        try:
            value, end = DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise UnreadableFile(
                f"line {error.lineno}: not valid JSON ({error.msg}: column {error.colno}),"
                " so the rest was not read"
            ) from error
        except RecursionError as error:
            raise UnreadableFile(f"line {line}: the JSON is nested too deeply") from error
        yield line, value
    if text.lstrip().startswith("[") and not text.rstrip().endswith("]"):
        raise UnreadableFile(f"the file is cut short after line {line}; export it again")


def _unwrapped(value: object) -> list[object]:
    while isinstance(value, dict) and "title" not in value:
        inner = [value[key] for key in WRAPPERS if isinstance(value.get(key), list | dict)]
        if not inner:
            break
        value = inner[0]
    return value if isinstance(value, list) else [value]
