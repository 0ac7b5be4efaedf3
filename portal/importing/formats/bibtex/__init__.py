"""BibTeX and BibLaTeX."""

from collections.abc import Iterator

from portal.importing.formats.bibtex.entries import Entry, read_entries
from portal.importing.formats.bibtex.fields import record_from_entry
from portal.importing.records import Record
from portal.importing.report import Problem

LONGEST_CHAIN = 5
# Each child repeats the work of converting what it inherits.
LONGEST_INHERITED = 2000
# An entry takes from its parent the groups of which it has no field itself.
INHERITED = (
    ("date", "year", "month", "day"),
    ("journal", "journaltitle", "booktitle"),
    ("author", "editor"),
)


def read_bibtex(text: str) -> Iterator[Record | Problem]:
    entries = list(read_entries(text))
    by_key = {each.key: each for each in reversed(entries) if isinstance(each, Entry) and each.key}
    for entry in entries:
        if isinstance(entry, Problem):
            yield entry
        elif entry.kind not in ("xdata", "set"):
            _inherit(entry, by_key)
            yield record_from_entry(entry)


def _inherit(entry: Entry, by_key: dict[str, Entry]) -> None:
    child = entry
    for _ in range(LONGEST_CHAIN):
        parent = by_key.get(child.first("crossref", "xdata").lower())
        if parent is None or parent is entry:
            return
        offered = {"booktitle": parent.first("title"), **parent.fields}
        for names in INHERITED:
            if not entry.first(*names):
                for name in names:
                    if 0 < len(offered.get(name, "")) <= LONGEST_INHERITED:
                        entry.fields[name] = offered[name]
        child = parent
