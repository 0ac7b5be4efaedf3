"""Telling a bibliography's format from its content, and handing it to that format's reader."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from portal.importing.formats.bibtex import read_bibtex
from portal.importing.formats.dialects import DIALECTS
from portal.importing.formats.json_document import read_json_document
from portal.importing.formats.jsonl import read_jsonl
from portal.importing.formats.replies import read_arxiv_atom, read_biorxiv
from portal.importing.formats.spreadsheet import read_spreadsheet
from portal.importing.formats.tagged import Dialect, read_tagged
from portal.importing.records import Record
from portal.importing.report import Problem, UnreadableFile
from portal.importing.sources import Source
from portal.importing.tables import NoHeader

Reader = Callable[[Source], Iterator[Record | Problem]]

EXPORT = "export the references as BibTeX, RIS or CSL-JSON"
# Files that people mistake for a bibliography, by how they start.
REFUSALS = {
    rb"%PDF-": f"it is a PDF; add the paper by its DOI or arXiv link, or {EXPORT}",
    rb"PK\x03\x04.*(?:xl/|opendocument\.spreadsheet)": "it is a workbook; save its sheet as CSV",
    rb"PK\x03\x04.*word/": f"it is a Word document; {EXPORT}",
    rb"PK\x03\x04": "it is a zip archive; unpack it and import the files inside",
    rb"\xd0\xcf\x11\xe0": f"it is an Excel or Word file; save a sheet as CSV, or {EXPORT}",
    rb"SQLite format 3": f"it is a program's own database; {EXPORT}",
    rb"\{\\rtf": f"it is rich text (RTF); save it as plain text, or {EXPORT}",
}
XML_REFUSALS = {
    "<records": "it is EndNote XML; in EndNote, export as text in the RefMan (RIS) style",
    "<pubmedarticle": "it is PubMed XML; in PubMed, save in the PubMed format",
    "<html": f"it is a web page; {EXPORT}",
    "<": f"it is XML of a kind that cannot be imported; {EXPORT}",
}
UNKNOWN = (
    "found no papers: it is not BibTeX, RIS, PubMed, EndNote or Web of Science text, CSL-JSON or"
    " JSON Lines, nor a table with a column headed Title"
)

XML = re.compile(r"\s*<[?!A-Za-z]")
# A list, or an object that is spread over lines or wraps its papers.
JSON_DOCUMENT = re.compile(
    r'\s*(?:\[\s*[{\]]|\{[ \t]*\n|\{\s*"(?:items|papers|status)"\s*:\s*(?:\[|"ok"))'
)
BIORXIV_REPLY = re.compile(r'\s*[\[{][^\]]{0,100}"messages"\s*:\s*\[')
JSON_LINE = re.compile(r'^[ \t]*\{[ \t]*["}]', re.MULTILINE)
BIBTEX_ENTRY = re.compile(r"^[ \t]*@[ \t]*[A-Za-z]+\s*[{(]", re.MULTILINE)
TABLE_HEADER = re.compile(r'^(?:[^\n=]*[,;\t])?"?title"?[,;\t]', re.MULTILINE | re.IGNORECASE)


def read_papers(source: Source) -> Iterator[Record | Problem]:
    """Raises UnreadableFile, naming the cause, if the file or the rest of it holds no papers."""
    is_empty = True
    try:
        for item in _reader(source)(source):
            is_empty = False
            yield item
    except NoHeader as error:
        raise UnreadableFile(UNKNOWN) from error
    if is_empty:
        raise UnreadableFile("the file holds no papers")


def _reader(source: Source) -> Reader:
    for start, cause in REFUSALS.items():
        if re.match(start, source.head, re.DOTALL):
            raise UnreadableFile(cause)
    head = source.head_text
    if XML.match(head):
        return _xml_reader(head)
    if BIORXIV_REPLY.match(head):
        return _whole(read_biorxiv)
    if JSON_DOCUMENT.match(head):
        return _whole(read_json_document)
    signatures: list[tuple[re.Pattern[str], Reader]] = [
        (JSON_LINE, read_jsonl),
        (BIBTEX_ENTRY, _whole(read_bibtex)),
        (TABLE_HEADER, read_spreadsheet),
        *((dialect.signature, partial(_read_tagged, dialect)) for dialect in DIALECTS),
    ]
    # The earliest sign wins, since a note or abstract may quote another format.
    reader: Reader = read_spreadsheet if head.strip() else read_jsonl
    end = len(head)
    for signature, candidate in signatures:
        if found := signature.search(head, 0, end):
            reader, end = candidate, found.start()
    return reader


def _read_tagged(dialect: Dialect, source: Source) -> Iterator[Record | Problem]:
    return read_tagged(source.lines(), dialect)


def _whole(read: Callable[[str], Iterator[Record | Problem]]) -> Reader:
    return lambda source: read(source.text())


def _xml_reader(head: str) -> Reader:
    if "<feed" in head and "totalResults" in head:
        return _whole(read_arxiv_atom)
    raise UnreadableFile(next(why for sign, why in XML_REFUSALS.items() if sign in head.lower()))
