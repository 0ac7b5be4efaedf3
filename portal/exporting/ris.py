"""RIS, with what only this site reads in the tags that the format leaves to its users."""

from collections.abc import Iterable, Iterator

from portal.exporting.citing import kind_of, split_name
from portal.importing.formats.own import flags_of, join_items
from portal.importing.records import Record

TYPES = {"article": "JOUR", "conference": "CPAPER", "other": "GEN"}


def write_ris(records: Iterable[Record]) -> Iterator[str]:
    for record in records:
        lines = [f"{tag}  - {value}\r\n" for tag, value in _tags(record)]
        yield "".join(lines) + "ER  - \r\n\r\n"


def _tags(record: Record) -> list[tuple[str, str]]:
    own = [
        ("U1", "id", record.id),
        ("U2", "categories", join_items(record.categories)),
        ("U3", "arxiv", record.arxiv_id),
        ("U4", "flags", join_items(flags_of(record))),
        ("U5", "folders", join_items(record.own_folders)),
    ]
    tags = [
        ("TY", TYPES[kind_of(record)]),
        ("TI", record.title),
        *(("AU", _name(name)) for name in record.authors),
        ("PY", record.published[:4]),
        ("DA", record.published.replace("-", "/") if "-" in record.published else ""),
        ("T2", record.venue),
        ("AB", record.abstract),
        *(("KW", keyword) for keyword in record.keywords),
        ("DO", record.doi),
        ("UR", record.url),
        ("AN", record.pubmed_id),
        ("DB", record.pubmed_id and "PubMed"),
        ("LB", join_items(record.own_tags)),
        *((tag, value and f"paperkin-{name}: {value}") for tag, name, value in own),
    ]
    note = [("N1", line) for line in record.own_note.splitlines()]
    return [(tag, value) for tag, value in tags if value] + note


def _name(name: str) -> str:
    """A closing comma tells reference managers to leave a name whole."""
    parts = split_name(name)
    return ", ".join(reversed(parts)) if parts else f"{name},"
