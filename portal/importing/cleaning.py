"""Checks and tidies a record, whatever format it came from."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from portal.categories.taxonomy import arxiv_categories
from portal.importing.dates import parse_published
from portal.importing.records import Record
from portal.importing.report import quote
from portal.papers.identifiers import (
    complete_identifiers,
    parse_arxiv_id,
    parse_doi,
    parse_pubmed_id,
)
from portal.papers.tex import tex_to_text

LONGEST_ID = 255
LONGEST_CATEGORY = 100
LONGEST_NAME = 1000
LONGEST_TITLE = 2000
LONGEST_URL = 2000
LONGEST_ABSTRACT = 100_000
MOST_CATEGORIES = 100
MOST_NAMES = 20_000

# Control characters other than white space, and halves of surrogate pairs.
UNSTORABLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\ud800-\udfff]")


def clean_record(record: Record) -> Record:
    """Raises ValueError if the id or title is unusable; other fields are dropped with a note."""
    cleaned = Record(**vars(record))
    cleaned.id, cleaned.title, cleaned.notes = _id(record.id), _title(record.title), [*record.notes]
    for name, clean in OPTIONAL_FIELDS.items():
        if value := getattr(record, name):
            try:
                value = clean(value)
            except ValueError as error:
                value = type(value)()
                cleaned.notes.append(f"dropped {name}: {error}")
            setattr(cleaned, name, value)
    complete_identifiers(cleaned, cleaned.id, cleaned.categories)
    return cleaned


def _plain(text: str, longest: int) -> str:
    if len(text) > longest:
        raise ValueError(f"{quote(text)} is over {longest:,} characters long")
    if not text.isprintable() or "  " in text:
        text = " ".join(UNSTORABLE.sub("", text).split())
    return text.strip()


def _prose(text: str, longest: int) -> str:
    text = _plain(text, longest)
    if text.isascii() and text.replace(" ", "").isalpha():
        return text  # Most names.
    converted = tex_to_text(text)
    return unicodedata.normalize("NFC", text if converted == text else " ".join(converted.split()))


def _id(text: str) -> str:
    text = text.strip()
    if len(text) > LONGEST_ID:
        raise ValueError(f"the id is over {LONGEST_ID} characters long")
    if text and (not text.isprintable() or {"", ".", ".."} & set(text.split("/"))):
        raise ValueError(f"the id {quote(text)} cannot be part of a web address")
    return text


def _title(text: str) -> str:
    if len(text) > LONGEST_TITLE:
        raise ValueError(f"the title is over {LONGEST_TITLE:,} characters long")
    if title := _prose(text, LONGEST_TITLE):
        return title
    raise ValueError("it has no title")


def _names(names: list[str]) -> list[str]:
    if len(names) > MOST_NAMES:
        raise ValueError(f"there are over {MOST_NAMES:,}")
    return [cleaned for name in names if (cleaned := _prose(name, LONGEST_NAME))]


def _labels(labels: list[str]) -> list[str]:
    return [cleaned for label in labels if (cleaned := " ".join(UNSTORABLE.sub("", label).split()))]


def _categories(labels: list[str]) -> list[str]:
    cleaned = []
    for label in labels:
        # arXiv lists its codes in one string, with spaces between them.
        words = label.split()
        are_codes = all(word.lower() in arxiv_categories() for word in words)
        cleaned += words if are_codes else [_plain(label, LONGEST_CATEGORY)]
    if len(cleaned) > MOST_CATEGORIES:
        raise ValueError(f"there are over {MOST_CATEGORIES}")
    return [label for label in cleaned if label]


def _published(text: str) -> str:
    text = _plain(text, LONGEST_NAME)
    return text and parse_published(text)


def _identifier(parse: Callable[[str], str], kind: str, text: str) -> str:
    text = _plain(text, LONGEST_ID)
    value = parse(text)
    if text and not value:
        raise ValueError(f"{quote(text)} is not {kind}")
    return value


_doi = partial(_identifier, parse_doi, "a DOI")


def _url(text: str) -> str:
    text = _plain(text, LONGEST_URL)
    parts = urlsplit(text)
    if text and not (parts.scheme in ("http", "https") and parts.hostname):
        raise ValueError(f"{quote(text)} is not an http or https address")
    return text


OPTIONAL_FIELDS: dict[str, Callable[[Any], object]] = {
    "abstract": lambda text: _prose(text, LONGEST_ABSTRACT),
    "authors": _names,
    "categories": _categories,
    "published": _published,
    "doi": _doi,
    "other_dois": lambda texts: [doi for text in texts if (doi := _doi(text))],
    "arxiv_id": partial(_identifier, parse_arxiv_id, "an arXiv id"),
    "pubmed_id": partial(_identifier, parse_pubmed_id, "a PubMed id"),
    "url": _url,
    "venue": lambda text: _prose(text, LONGEST_TITLE),
    "keywords": _names,
    "own_note": partial(UNSTORABLE.sub, ""),
    "own_tags": _labels,
    "own_folders": _labels,
}
