"""What the tags mean in RIS, PubMed's nbib, and EndNote's and Web of Science's tagged text."""

import re

from portal.importing.formats.fields import (
    first_link,
    publication_date,
    split_list,
    take_identifiers,
)
from portal.importing.formats.own import set_flags, split_items
from portal.importing.formats.people import full_name, natural_name
from portal.importing.formats.tagged import Dialect, Entry
from portal.importing.records import Record
from portal.papers.identifiers import parse_arxiv_id, parse_doi

# What databases write where a person's notes go.
DATABASE_NOTE = re.compile(r"Cited By|Export Date|Date revised|Last updated|SuppNotes|Copyright")
PUBMED = re.compile("pubmed|medline|nlm", re.IGNORECASE)


def _ris(entry: Entry) -> Record:
    ours = dict(value.partition(": ")[::2] for value in entry.values("U1", "U2", "U3", "U4", "U5"))
    authors = entry.lines("AU", "A1") or entry.lines("ED", "A2")
    record = Record(
        id=ours.get("paperkin-id", ""),
        categories=split_items(ours.get("paperkin-categories", "")),
        own_folders=split_items(ours.get("paperkin-folders", "")),
        abstract=" ".join(entry.values("AB") or entry.values("N2")),
        authors=[*map(_our_name if "paperkin-id" in ours else natural_name, authors)],
        published=publication_date(entry.first("DA", "Y1", "PY"), entry.first("PY", "Y1")),
        doi=entry.first("DO") or _first_doi(entry.values("M3", "L3", "L2")),
        url=first_link(entry.lines("UR")),
        venue=entry.first("JF", "T2", "JO", "JA", "J2"),
        keywords=entry.lines("KW") if "paperkin-id" in ours else split_list(entry.lines("KW")),
        own_tags=split_items("\n".join(entry.lines("LB"))),
    )
    _add_accession(record, entry.first("AN"), database=" ".join(entry.values("DB", "DP")))
    if record.id:
        record.arxiv_id = ours.get("paperkin-arxiv", "")
        record.own_note = "\n".join(line for lines in entry.tags.get("N1", []) for line in lines)
        set_flags(record, split_items(ours.get("paperkin-flags", "")))
    else:
        _add_notes(record, entry.values("N1", "RN", joiner="\n"))
    return record


def _our_name(name: str) -> str:
    """Our exports write "Family, Given", or a whole name and a comma."""
    family, comma, given = name.rpartition(",")
    return full_name(family, given) if comma else name


def _endnote(entry: Entry) -> Record:
    record = Record(
        abstract=entry.first("X"),
        authors=[natural_name(name) for name in entry.lines("A") or entry.lines("E")],
        published=publication_date(entry.first("8", "D"), entry.first("D")),
        doi=_first_doi(entry.values("R")),
        url=first_link(entry.lines("U")),
        venue=entry.first("J", "B"),
        keywords=split_list(entry.lines("K")),
        own_tags=split_list(entry.lines("F")),
    )
    _add_accession(record, entry.first("M"), database=" ".join(entry.values("~", "W")))
    _add_notes(record, entry.values("Z", "<", joiner="\n"))
    return record


def _nbib(entry: Entry) -> Record:
    people = entry.values("FAU") or entry.values("AU")
    locations = entry.values("AID", "LID", joiner="")
    dois = [text.removesuffix("[doi]").strip() for text in locations if text.endswith("[doi]")]
    subjects = [heading.partition("/")[0].lstrip("*") for heading in entry.values("OT", "MH")]
    return Record(
        pubmed_id=entry.first("PMID"),
        abstract=" ".join(entry.values("AB")),
        authors=[natural_name(name, initials_last=True) for name in people] + entry.values("CN"),
        published=publication_date(entry.first("DP")),
        doi=_first_doi(dois),
        venue=entry.first("JT", "TA", "BTI"),
        keywords=split_list(subjects),
        keywords_are_published=True,
        is_retracted="Retracted Publication" in entry.values("PT"),
    )


def _web_of_science(entry: Entry) -> Record:
    return Record(
        abstract=entry.first("AB"),
        authors=[natural_name(name) for name in entry.lines("AF") or entry.lines("AU")],
        published=publication_date(entry.first("PD"), entry.first("PY")),
        doi=entry.first("DI"),
        pubmed_id=entry.first("PM"),
        venue=entry.first("SO"),
        keywords=split_list(entry.values("DE") or entry.values("ID")),
        keywords_are_published=True,
        is_retracted="Retracted Publication" in entry.first("DT"),
    )


def _first_doi(texts: list[str]) -> str:
    return next(filter(None, map(parse_doi, texts)), "")


def _add_accession(record: Record, number: str, database: str) -> None:
    """A bare number is a PubMed id only if PubMed gave it."""
    record.arxiv_id = parse_arxiv_id(number, allow_bare="arxiv" in database.lower())
    if number.isdecimal() and PUBMED.search(database):
        record.pubmed_id = number


def _add_notes(record: Record, notes: list[str]) -> None:
    own = "\n".join(note for note in notes if not DATABASE_NOTE.match(note))
    record.own_note = take_identifiers(record, own)


DIALECTS = (
    Dialect(
        signature=re.compile(
            r"^[ \t]*(?:TY|ER)[ \t]+[-\u2013](?:\s|$)", re.MULTILINE | re.IGNORECASE
        ),
        tagged_line=re.compile(
            r"\s*([A-Z][A-Z0-9]|[a-z][a-z0-9](?=  -))\s{1,3}[-\u2013](?:\s(.*))?"
        ),
        start_tag="TY",
        end_tag="ER",
        title_tags=("TI", "T1", "CT", "BT"),
        to_record=_ris,
    ),
    Dialect(
        signature=re.compile(r"^PMID- ", re.MULTILINE),
        tagged_line=re.compile(r"(?=.{4}-)([A-Z]{2,4}) *-(?: (.*))?"),
        start_tag="PMID",
        title_tags=("TI", "BTI", "TT"),
        to_record=_nbib,
    ),
    Dialect(
        signature=re.compile(r"^%0 \w", re.MULTILINE),
        tagged_line=re.compile(r"%(\S)(?:\s(.*))?"),
        start_tag="0",
        title_tags=("T",),
        to_record=_endnote,
    ),
    Dialect(
        signature=re.compile(r"^PT [A-Z] *$", re.MULTILINE),
        tagged_line=re.compile(r"([A-Z][A-Z0-9])(?: (.*))?"),
        start_tag="PT",
        end_tag="ER",
        title_tags=("TI",),
        to_record=_web_of_science,
    ),
)
