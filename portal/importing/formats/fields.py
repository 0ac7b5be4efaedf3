"""What reference managers' formats have in common, once their fields are found."""

import re
from collections.abc import Iterable
from contextlib import suppress

from portal.importing.dates import parse_published
from portal.importing.markup import plain_text
from portal.importing.records import Record
from portal.papers.identifiers import parse_arxiv_id, parse_doi

YEAR = re.compile(r"(?<!\d)[12]\d{3}(?!\d)")
# RIS writes 2019/10//autumn, leaving out what it does not know.
SLASHED_DATE = re.compile(r"(\d{4})/(\d\d?)?(?:/(\d\d?)?(?:/.*)?)?")
MONTH_RANGE = re.compile(r"(?<=[A-Za-z]{3})[-/][A-Za-z]{3,9}\b")
NAMED_IDENTIFIER = re.compile(r"\b(PMID|PMCID|arXiv|DOI): ?(\S+)(?: \[[\w.-]+\])?", re.IGNORECASE)
# As in the note "arXiv:1706.03762 is our baseline", which is about some other paper.
IDENTIFIER_IN_SENTENCE = re.compile(r"(?i:PMID|arXiv|DOI):? ?\S*\d\S* [a-z]+ [^\d\s]")
PUBMED_LINK = re.compile(r"(?:pubmed\.ncbi\.nlm\.nih\.gov|ncbi\.nlm\.nih\.gov/pubmed)/(\d+)")
FILE_PATH = re.compile(r"file:|internal-pdf:|[/~\\]|[A-Za-z]:[/\\]")
PLACEHOLDERS = {"[No abstract available]", "[No author name available]", "[Anonymous]"}


def publication_date(date: str, year: str = "") -> str:
    """The most exact reading of a date and a year, either of which may be vague or missing."""
    if slashed := SLASHED_DATE.fullmatch(date):
        date = "-".join(part.zfill(2) for part in slashed.groups() if part and int(part))
    known_year = YEAR.search(year) or YEAR.search(date)
    if not known_year:
        return date or year  # Cleaning says why it is unusable.
    date = MONTH_RANGE.sub("", date)
    with suppress(ValueError):
        if not YEAR.search(date) and any(map(str.isalpha, date)):
            date = f"{date} {known_year[0]}"
        if (exact := parse_published(date)).startswith(known_year[0]):
            return exact
    return known_year[0]


def split_list(texts: Iterable[str], separators: str = ";\n") -> list[str]:
    items = (item.strip() for text in texts for item in re.split(f"[{separators}]", text))
    return list(dict.fromkeys(item for item in items if item))


def first_link(addresses: Iterable[str]) -> str:
    """The first address that is not a file on its owner's computer."""
    return next((text for text in addresses if text and not FILE_PATH.match(text)), "")


def take_identifiers(record: Record, extra: str) -> str:
    """Move lines such as Zotero's "PMID: 123" to the record. Returns the rest of the text."""
    lines = []
    for line in extra.splitlines():
        # Further into a line, an identifier is more likely that of a paper which a note cites.
        if NAMED_IDENTIFIER.match(line) and not IDENTIFIER_IN_SENTENCE.match(line):
            named = {name.lower(): value for name, value in NAMED_IDENTIFIER.findall(line)}
            record.pubmed_id = record.pubmed_id or named.get("pmid", "")
            record.arxiv_id = record.arxiv_id or parse_arxiv_id(named.get("arxiv", ""))
            record.doi = record.doi or parse_doi(named.get("doi", ""))
            line = NAMED_IDENTIFIER.sub("", line)
        lines.append(line)
    return "\n".join(lines).strip()


def tidied(record: Record) -> Record:
    """Without markup or placeholders. Our own exports, which give an id, hold neither."""
    if record.id:
        return record
    record.title, record.venue = plain_text(record.title), plain_text(record.venue)
    record.abstract = "" if record.abstract in PLACEHOLDERS else plain_text(record.abstract)
    record.authors = [plain_text(name) for name in record.authors if name not in PLACEHOLDERS]
    record.keywords = [plain_text(keyword) for keyword in record.keywords]
    record.own_note = "\n".join(map(plain_text, record.own_note.splitlines())).strip()
    if link := PUBMED_LINK.search(record.url):
        record.pubmed_id = record.pubmed_id or link[1]
    if record.doi.startswith("10/") and (doi := parse_doi(record.url)):
        record.doi = doi  # A shortDOI matches nothing.
    return record
