"""Splits a file into entries, and expands the macros in their fields."""

import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from bibtexparser import model
from bibtexparser.splitter import Splitter

from portal.importing.formats.bibtex.braces import outside_braces
from portal.importing.report import Problem, UnreadableFile, quote

# Its warnings quote the file, which may be a reader's own. The report gives the same causes.
logging.getLogger("bibtexparser").setLevel(logging.CRITICAL)

# What macros may add to a file: this many characters, and this many times its length.
FREE_EXPANSION = 1_000_000
MOST_GROWTH = 10

# bibtexparser refuses an entry with no key, and overlooks one whose brace is on the next line.
KEYLESS = re.compile(
    r"^([ \t]*@(?!string|comment|preamble)\w+[ \t]*[{(])(?=\s*[\w-]+\s*=\s*[{\"])", re.I | re.M
)
LATE_BRACE = re.compile(r"^([ \t]*@)[ \t]*(\w+)(\s*)\{", re.M)
# A comment has its own line or follows a field. After a number, the sign is a wrapped "40 %".
COMMENT = re.compile(r'(?:(?<!\d\n)^[ \t]*|(?<=[}"],)[ \t]+)%.*', re.M)
STRAY_FIELD = re.compile(r"^[ \t]*(title|author|year|doi)[ \t]*=", re.I | re.M)
PIECE = re.compile(
    r"(?:[\s#]|%.*)*(?:(?P<next_field>[\w-]+)\s*=|(?P<opener>[{\"])|(?P<bare>[^#\n]+)|\Z)"
)
CLOSERS = {"{": "}", '"': '"'}
MACRO_NAME = re.compile(r"[^\W\d][\w:.+-]*")
# A bare word here is meant as it stands.
LITERAL_FIELDS = ("title", "month", "crossref", "eprinttype", "archiveprefix")
# What an entry says again in these fields is added. Elsewhere the first value counts.
JOINERS = {"keywords": ", ", "groups": ", ", "note": "\n\n", "annote": "\n\n", "comment": "\n\n"}


@dataclass
class Entry:
    """Names are in lower case. Values are still TeX."""

    kind: str
    key: str
    line: int
    fields: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def first(self, *names: str) -> str:
        return next(filter(None, map(self.fields.get, names)), "")


def read_entries(text: str) -> Iterator[Entry | Problem]:
    macros = _Macros(FREE_EXPANSION + MOST_GROWTH * len(text))
    text = COMMENT.sub("", re.sub(r"\r\n?", "\n", text).replace("\ufeff", ""))
    text = KEYLESS.sub(r"\1,", LATE_BRACE.sub(r"\1\2{\3", text))
    previous = None
    for found in Splitter(text).split().blocks:
        line = (found.start_line or 0) + 1
        # bibtexparser sets aside the blocks that repeat a key or a field.
        block = getattr(found, "ignore_error_block", None) or found
        if isinstance(block, model.String):
            macros.define(block)
        elif isinstance(block, model.Entry):
            yield _entry(block, line, macros)
        elif isinstance(block, model.ParsingFailedBlock):
            if problem := _failure(block, line):
                yield problem
        elif isinstance(block, model.ImplicitComment):
            names = {name.lower() for name in STRAY_FIELD.findall(block.comment)}
            if names and not isinstance(previous, model.ParsingFailedBlock):
                cause = "these fields are outside any entry; look for a missing @ or an extra }"
                yield Problem(line, cause, skipped="title" in names)
        previous = block


def _failure(block: model.ParsingFailedBlock, line: int) -> Problem | None:
    opening = (block.raw or "").partition("\n")[0]
    if opening.lower().startswith(("@comment", "@preamble")):
        return None
    cause = f"{quote(opening)} is not valid BibTeX; check its braces, quotes and commas"
    return Problem(line, cause, skipped=not opening.lower().startswith("@string"))


def _entry(block: model.Entry, line: int, macros: "_Macros") -> Entry:
    entry = Entry(block.entry_type, block.key.lower(), line)
    values: dict[str, list[str]] = {}
    for each in block.fields:
        name = COMMENT.sub("", each.key).strip().lower()
        for found, value in macros.expand(name, each.value, entry.notes):
            if value := value.strip():
                values.setdefault(found, []).append(value)
    for name, given in values.items():
        entry.fields[name] = JOINERS[name].join(given) if name in JOINERS else given[0]
    return entry


class _Macros:
    def __init__(self, allowance: int) -> None:
        self._defined: dict[str, str] = {}
        self._allowance = allowance

    def define(self, block: model.String) -> None:
        _, self._defined[block.key.lower()] = next(self.expand("month", block.value, []))

    def expand(self, name: str, source: str, notes: list[str]) -> Iterator[tuple[str, str]]:
        """The field's name and value, and those of any that follow with no comma between."""
        pieces: list[str] = []
        position = 0
        while (piece := PIECE.match(source, position)) and piece.lastgroup:
            position = piece.end()
            if piece["next_field"]:
                yield name, "".join(pieces)
                name, pieces = piece["next_field"].lower(), []
            elif piece["opener"]:
                closer = next(outside_braces(CLOSERS[piece["opener"]], source, position), None)
                end = closer.start() if closer else len(source)
                pieces.append(source[position:end])
                position = end + 1
            else:
                pieces.append(self._look_up(piece["bare"].strip(), name, notes))
        yield name, "".join(pieces)

    def _look_up(self, word: str, name: str, notes: list[str]) -> str:
        if (value := self._defined.get(word.lower())) is not None:
            self._allowance -= len(value)
            if self._allowance < 0:
                raise UnreadableFile(f"its @string macros make it over {MOST_GROWTH} times as long")
            return value
        if name in LITERAL_FIELDS or not MACRO_NAME.fullmatch(word):
            return word
        notes.append(f"the {quote(name)} field uses {quote(word)}, which no @string defines")
        return ""
