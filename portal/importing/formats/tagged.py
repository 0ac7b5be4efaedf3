"""Reads formats whose lines each start with a tag. `dialects` says what the tags mean."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace

from portal.importing.formats.fields import tidied
from portal.importing.records import Record
from portal.importing.report import Problem
from portal.importing.sources import NOT_TEXT, is_text


@dataclass
class Entry:
    line: int
    # Each tag's values in order, and each value's lines.
    tags: dict[str, list[list[str]]] = field(default_factory=dict)

    def values(self, *tags: str, joiner: str = " ") -> list[str]:
        """The values of all these tags, with wrapped lines joined."""
        values = (joiner.join(lines).strip() for tag in tags for lines in self.tags.get(tag, []))
        return [value for value in values if value]

    def first(self, *tags: str) -> str:
        return next(iter(self.values(*tags)), "")

    def lines(self, *tags: str) -> list[str]:
        """For tags that list an item on each line."""
        return [line for value in self.values(*tags, joiner="\n") for line in value.split("\n")]


@dataclass(frozen=True)
class Dialect:
    # Finds a line that only this format has.
    signature: re.Pattern[str]
    # Splits a line into its tag and value.
    tagged_line: re.Pattern[str]
    start_tag: str
    to_record: Callable[[Entry], Record]
    title_tags: tuple[str, ...]
    end_tag: str = ""


def read_tagged(lines: Iterable[str], dialect: Dialect) -> Iterator[Record | Problem]:
    for entry in _entries(lines, dialect):
        if not is_text("".join(entry.values(*entry.tags))):
            yield Problem(entry.line, NOT_TEXT)
        # Tags outside any record, such as a file's heading, are not a paper.
        elif entry.tags.keys() & {dialect.start_tag, dialect.end_tag, *dialect.title_tags}:
            title = entry.first(*dialect.title_tags)
            yield tidied(replace(dialect.to_record(entry), title=title, line=entry.line))


def _entries(lines: Iterable[str], dialect: Dialect) -> Iterator[Entry]:
    """A record survives the loss of its first line or of its last."""
    entry, value = Entry(0), [""]
    for number, line in enumerate(lines, 1):
        if tagged := dialect.tagged_line.fullmatch(line.rstrip()):
            tag, value = tagged[1].upper(), [(tagged[2] or "").strip()]
            is_second_title = tag == dialect.title_tags[0] and tag in entry.tags
            if tag == dialect.start_tag or (is_second_title and not dialect.end_tag):
                yield entry
                entry = Entry(0)
            entry.line = entry.line or number
            if tag != dialect.end_tag or entry.tags:
                entry.tags.setdefault(tag, []).append(value)
            if tag == dialect.end_tag:
                yield entry
                entry = Entry(0)
        elif line.strip():
            value.append(line.strip())
    yield entry
