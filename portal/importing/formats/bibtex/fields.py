"""What an entry's fields mean, in the spellings of the programs that write them."""

import re
from contextlib import suppress
from datetime import date

from portal.categories.taxonomy import arxiv_categories
from portal.importing.formats.bibtex.braces import split_outside_braces
from portal.importing.formats.bibtex.entries import Entry
from portal.importing.formats.bibtex.names import read_names
from portal.importing.formats.fields import IDENTIFIER_IN_SENTENCE
from portal.importing.formats.own import set_flags
from portal.importing.records import Record
from portal.papers.identifiers import parse_arxiv_id
from portal.papers.tex import SPELT_SIGNS, bibtex_to_text

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
YEAR = re.compile(r"(?<!\d)\d{4}(?!\d)")
ISO_DATE = re.compile(r"\d{4}(?:-(?:0?[1-9]|1[0-2])(?:-\d\d?)?)?(?!\d)(?!/\d\d?\b)")
VERBATIM_MARKUP = re.compile(r"\\(text[a-z]+)(?:\{\})?|\\([_%&#$~])|\\url(?=\{)|[{}]")
ARXIV_MENTION = re.compile(r"(?:arxiv(?: preprint)?[: ] ?|abs/)([\w./-]+\d)", re.IGNORECASE)
ARXIV_VENUE = re.compile(r"(?:arxiv|corr)\b", re.IGNORECASE)
# Programs put these in the note field; they are nobody's own words.
GENERATED_NOTE = re.compile(r"(?:cited by:? \d+.*|arxiv: ?\S+(?: \[.*\])?|pmid: \d+|\d{5})", re.I)
PUBMED_NOTE = re.compile(r"\bPMID: ?(\d+)")
LINE_BREAK = re.compile(r"<br ?/?>|\\par\b|\n")

VENUES = ("journal", "journaltitle", "booktitle", "eventtitle", "school", "institution")
NOTES = ("note", "annote", "annotation", "comment", "comments", "review")
TAGS = ("mendeley-tags", "tags")
FOLDERS = ("groups", "mendeley-groups", "folders", "collections")
# NASA ADS names journals by the macros of the AAS's LaTeX class.
ADS_JOURNALS = {
    r"\aap": "Astronomy and Astrophysics",
    r"\aj": "The Astronomical Journal",
    r"\apj": "The Astrophysical Journal",
    r"\apjl": "The Astrophysical Journal Letters",
    r"\apjs": "The Astrophysical Journal Supplement Series",
    r"\araa": "Annual Review of Astronomy and Astrophysics",
    r"\icarus": "Icarus",
    r"\jcap": "Journal of Cosmology and Astroparticle Physics",
    r"\mnras": "Monthly Notices of the Royal Astronomical Society",
    r"\nat": "Nature",
    r"\pasj": "Publications of the Astronomical Society of Japan",
    r"\pasp": "Publications of the Astronomical Society of the Pacific",
    r"\prd": "Physical Review D",
    r"\prl": "Physical Review Letters",
}


def record_from_entry(entry: Entry) -> Record:
    venue = bibtex_to_text(entry.first(*VENUES))
    tags = _items(entry, *TAGS)
    record = Record(
        id=_verbatim(entry.first("paperkin-id")),
        title=_title(entry),
        abstract=bibtex_to_text(entry.first("abstract", "abstractnote")),
        authors=read_names(entry.first("author", "authors", "editor")),
        categories=_items(entry, "paperkin-categories"),
        published=_published(entry),
        doi=_verbatim(entry.first("doi")),
        url=_web_address(_verbatim(entry.first("url", "bdsk-url-1", "ee"))),
        venue=ADS_JOURNALS.get(venue, venue),
        keywords=_items(entry, "keywords", "keyword", "author_keywords"),
        arxiv_id=parse_arxiv_id(_eprint(entry, "arxiv", "") or _verbatim(entry.first("arxivid"))),
        pubmed_id=_verbatim(entry.first("pmid", "pubmed_id")) or _eprint(entry, "pubmed", "pmid"),
        own_note=_own_note(entry),
        own_tags=tags,
        own_folders=_items(entry, *FOLDERS),
        line=entry.line,
        notes=entry.notes,
    )
    set_flags(record, _items(entry, "paperkin-flags"))
    if not record.id:
        # Mendeley repeats its owner's tags among the keywords.
        private = set(tags)
        record.keywords = [word for word in record.keywords if word not in private]
        _read_between_the_fields(entry, record)
    return record


def _read_between_the_fields(entry: Entry, record: Record) -> None:
    """Other programs leave identifiers in the journal, the volume or a note."""
    note = "" if IDENTIFIER_IN_SENTENCE.match(entry.first("note")) else entry.first("note")
    mentions = [note] if note.lower().startswith("arxiv") else []
    if ARXIV_VENUE.match(record.venue):
        mentions += [record.venue, entry.first("volume")]
        record.venue = "arXiv"
    if not record.arxiv_id and (mention := ARXIV_MENTION.search(" ".join(mentions))):
        record.arxiv_id = parse_arxiv_id(mention[1])
    if not record.pubmed_id and (mention := PUBMED_NOTE.search(note)):
        record.pubmed_id = mention[1]
    published_at = _verbatim(entry.first("howpublished"))
    if not record.url and published_at.startswith(("http://", "https://")):
        record.url = published_at.split()[0]
    classes = _items(entry, "primaryclass", "eprintclass")
    record.categories += [code for code in classes if code.lower() in arxiv_categories()]


def _title(entry: Entry) -> str:
    parts = (bibtex_to_text(entry.first(name)) for name in ("title", "subtitle"))
    is_whole_book = entry.kind in ("book", "proceedings", "collection")
    fallback = entry.first("booktitle") if is_whole_book else ""
    return ": ".join(filter(None, parts)) or bibtex_to_text(fallback)


def _verbatim(field: str) -> str:
    """An address or identifier: not TeX, though some programs escape its signs."""
    return VERBATIM_MARKUP.sub(lambda m: m[2] or SPELT_SIGNS.get(m[1], ""), field).strip()


def _web_address(url: str) -> str:
    """Drops a path on its owner's computer without a word, since a note would quote it."""
    return "" if re.match(r"file:|[a-z]:[\\/]|[/~]", url, re.IGNORECASE) else url


def _eprint(entry: Entry, *archives: str) -> str:
    archive = _verbatim(entry.first("eprinttype", "archiveprefix")).lower()
    return _verbatim(entry.first("eprint")) if archive in archives else ""


def _items(entry: Entry, *names: str) -> list[str]:
    """Semicolons separate the items where there are any, and otherwise commas do."""
    items = []
    for field in filter(None, map(entry.fields.get, names)):
        # Web of Science puts a second pair of braces around the whole list.
        is_wrapped = entry.first("unique-id") and field[0] + field[-1] == "{}"
        listed = field[1:-1] if is_wrapped else field
        parts = split_outside_braces(";", listed)
        items += parts if len(parts) > 1 else split_outside_braces(",", listed)
    return [text for item in items if (text := bibtex_to_text(item))]


def _published(entry: Entry) -> str:
    given = bibtex_to_text(entry.first("date"))
    if iso := ISO_DATE.match(given):
        return iso[0]
    year_text = bibtex_to_text(entry.first("year"))
    if not (year := YEAR.search(year_text)):
        return given or year_text
    month_text = bibtex_to_text(entry.first("month")).lower()
    numbers = [
        int(digits) for digits in re.findall(r"\b\d\d?\b", f"{month_text} {entry.first('day')}")
    ]
    if name := re.search("|".join(MONTHS), month_text):
        numbers.insert(0, MONTHS.index(name[0]) + 1)
    if not (month_text and numbers and 1 <= numbers[0] <= len(MONTHS)):
        return year[0]
    # In "7-8" the second number is a month too.
    if len(numbers) > 1 and (name or month_text.isdecimal()):
        with suppress(ValueError):
            return date(int(year[0]), numbers[0], numbers[1]).isoformat()
    return f"{year[0]}-{numbers[0]:02}"


def _own_note(entry: Entry) -> str:
    notes = []
    for field in dict.fromkeys(filter(None, map(entry.fields.get, NOTES))):
        lines = map(bibtex_to_text, LINE_BREAK.split(field))
        notes.append(
            "\n".join(
                x for x in lines if "paperkin-id" in entry.fields or not GENERATED_NOTE.fullmatch(x)
            )
        )
    return "\n\n".join(filter(None, notes)).strip()
