"""Tables of papers: from Zotero, Scopus, PubMed or Web of Science, our own, or typed by hand."""

import re
from collections.abc import Iterator

from portal.importing.formats.fields import (
    first_link,
    publication_date,
    split_list,
    take_identifiers,
    tidied,
)
from portal.importing.formats.own import split_items, unguard_cell
from portal.importing.formats.people import split_names
from portal.importing.records import Record
from portal.importing.report import Problem, quote
from portal.importing.sources import Source
from portal.importing.tables import Row, read_table

# Each field's columns: ours, then other programs', best first.
PAPER_COLUMNS = {
    "title": ("title", "article title", "document title", "paper title", "item title", "ti"),
    "authors": ("authors", "author full names", "author", "author(s)", "af", "au"),
    "abstract": ("abstract", "abstract note", "ab"),
    "published": ("published", "date", "publication date", "pd"),
    "year": ("", "year", "publication year", "py"),
    "doi": ("doi", "item doi", "di"),
    "url": ("url", "link"),
    "venue": ("venue", "publication title", "source title", "journal/book", "journal", "so"),
    "keywords": ("keywords", "author keywords", "automatic tags", "index keywords", "de"),
    "categories": ("categories", "category"),
    "arxiv_id": ("arxiv_id", "arxiv id", "arxiv"),
    "pubmed_id": ("pubmed_id", "pubmed id", "pmid", "pm"),
}
COLUMNS = PAPER_COLUMNS | {
    "note": ("notes", "note", "comments", "comment"),
    "tags": ("manual tags", "tags"),
    "folders": ("folders", "folder", "collections", "collection"),
    "type": ("document type", "dt"),
}
FOREIGN_COLUMNS = {column for columns in PAPER_COLUMNS.values() for column in columns[1:]}
YES = {"true", "yes", "1"}
GROUPED_NUMBER = re.compile(r"\d{1,3}(?:[,.\s]\d{3})+")
DECIMAL_NUMBER = re.compile(r"(\d+)[.,]0+")
TOTAL_ROW = re.compile(
    r"(?:(?:grand |sub-?)?totals?|sum|count)[\W\d]*(?:papers\W*)?", re.IGNORECASE
)


def read_spreadsheet(source: Source) -> Iterator[Record | Problem]:
    # Scopus gives each paragraph about funding a cell, but not always a header.
    table = read_table(source, one_of=COLUMNS["title"], spills="funding text 1")
    # Under other headers than ours, an id is a row number, which would collide between files.
    has_our_headers = FOREIGN_COLUMNS.isdisjoint(table.columns)
    for row in table.rows:
        if isinstance(row, Problem):
            yield row
        elif TOTAL_ROW.fullmatch(" ".join(row.cells.values()).strip()):
            yield Problem(row.line, "left out a row of totals", skipped=False)
        else:
            yield _record(row, has_our_headers=has_our_headers)


def _record(row: Row, *, has_our_headers: bool) -> Record:
    cells = {
        field: next((row.cells[name] for name in names if name and row.cells.get(name)), "")
        for field, names in COLUMNS.items()
    }
    public_id = unguard_cell(row.cells.get("id", "")) if has_our_headers else ""
    if public_id:
        cells = {field: unguard_cell(text) for field, text in cells.items()}
    record = Record(
        line=row.line,
        id=public_id,
        title=cells["title"],
        abstract=cells["abstract"],
        abstract_is_model_written=row.cells.get("abstract_is_model_written", "").lower() in YES,
        authors=split_items(cells["authors"]) if public_id else _authors(row, cells["authors"]),
        categories=_list(cells["categories"], is_ours=bool(public_id)),
        published=publication_date(cells["published"], cells["year"]),
        doi=cells["doi"],
        url=first_link([cells["url"]]),
        venue=cells["venue"],
        keywords=_list(cells["keywords"], is_ours=bool(public_id)),
        keywords_are_published=bool(cells["keywords"]) and not row.cells.get("keywords"),
        arxiv_id=cells["arxiv_id"],
        pubmed_id=_whole_number(cells["pubmed_id"]),
        is_retracted=row.cells.get("retracted", "").lower() in YES or "Retracted" in cells["type"],
        own_note=cells["note"],
        own_tags=split_items(cells["tags"]),
        own_folders=split_items(cells["folders"]),
    )
    if len(record.published) == 4 and sum(map(str.isdigit, cells["published"])) > 4:
        unclear = quote(cells["published"])
        record.notes.append(f"kept only the year: {unclear} is unclear; write it as YYYY-MM-DD")
    take_identifiers(record, row.cells.get("extra", ""))
    return tidied(record)


def _authors(row: Row, names: str) -> list[str]:
    if "first author" in row.cells:  # PubMed writes "Lim SM, Lau Y."
        return split_names(names.removesuffix(".").replace(",", ";"), initials_last=True)
    return split_names(row.cells.get("author full names") or names)


def _whole_number(cell: str) -> str:
    """Without the thousands marks or decimals that a spreadsheet added."""
    if GROUPED_NUMBER.fullmatch(cell):
        return "".join(filter(str.isdigit, cell))
    return decimal[1] if (decimal := DECIMAL_NUMBER.fullmatch(cell)) else cell


def _list(cell: str, *, is_ours: bool) -> list[str]:
    return split_items(cell) if is_ours else split_list([cell], ";\n" if ";" in cell else ",\n")
