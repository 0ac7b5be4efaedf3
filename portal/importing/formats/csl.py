"""CSL-JSON items, and Crossref's works, which give lists where CSL gives one text."""

from collections.abc import Mapping
from itertools import takewhile
from typing import Any

from portal.importing.formats.fields import (
    first_link,
    publication_date,
    split_list,
    take_identifiers,
    tidied,
)
from portal.importing.formats.own import set_flags
from portal.importing.formats.people import full_name, natural_name
from portal.importing.records import Record
from portal.papers.identifiers import parse_arxiv_id

Item = Mapping[str, Any]

CSL_KEYS = {"issued", "container-title", "citation-key", "custom", "date-parts"}
OUR_KEYS = {"authors", "categories", "venue", "keywords", "doi", "url"}
RETRACTIONS = {"retraction", "withdrawal", "removal"}


def is_csl(item: Item) -> bool:
    if not CSL_KEYS.isdisjoint(item) or _objects(item.get("author")):
        return True
    return "type" in item and OUR_KEYS.isdisjoint(item) and "published" not in item


def record_from_csl(item: Item) -> Record:
    custom = next(iter(_objects(item.get("custom"))), {})
    title, subtitle = _text(item.get("title")), _text(item.get("subtitle"))
    keywords = _texts(item.get("keyword"))
    record = Record(
        id=_text(custom.get("paperkin_id")),
        categories=_texts(custom.get("paperkin_categories")),
        own_tags=_texts(custom.get("paperkin_tags")),
        own_folders=_texts(custom.get("paperkin_folders")),
        title=f"{title}: {subtitle}" if title and subtitle not in title else title,
        abstract=_text(item.get("abstract")),
        authors=_authors(item.get("author") or item.get("editor")),
        published=_date(item.get("issued")) or _date(item.get("published")),
        doi=_text(item.get("DOI")),
        url=first_link(_texts(item.get("URL"))),
        venue=_text(item.get("container-title") or item.get("event-title")),
        keywords=_texts(custom.get("paperkin_keywords"))
        or split_list(keywords, ";" if ";" in "".join(keywords) else ","),
        pubmed_id=_text(item.get("PMID")),
        arxiv_id=parse_arxiv_id(_text(item.get("number")), allow_bare=False),
        is_retracted=any(
            _text(update.get("type")) in RETRACTIONS for update in _objects(item.get("updated-by"))
        ),
    )
    set_flags(record, _texts(custom.get("paperkin_flags")))
    note = _text(item.get("note"))
    record.own_note = note if record.id else take_identifiers(record, note)
    return tidied(record)


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _objects(value: object) -> list[Item]:
    return [item for item in _listed(value) if isinstance(item, dict)]


def _texts(value: object) -> list[str]:
    return [str(item).strip() for item in _listed(value) if type(item) in (str, int)]


def _text(value: object) -> str:
    return next(iter(_texts(value)), "")


def _authors(people: object) -> list[str]:
    names = (_name(p) if isinstance(p, dict) else natural_name(_text(p)) for p in _listed(people))
    return [name for name in names if name]


def _name(person: Item) -> str:
    given, dropping, particle, family, suffix = (
        _text(person.get(key))
        for key in ("given", "dropping-particle", "non-dropping-particle", "family", "suffix")
    )
    whole = _text(person.get("literal") or person.get("name"))
    return whole or full_name(f"{dropping} {particle} {family}", given, suffix)


def _date(value: object) -> str:
    """Of a range, the start."""
    if not isinstance(value, dict):
        return publication_date(_text(value))
    start = next(iter(_listed(value.get("date-parts"))), None)
    parts = takewhile(lambda part: part.strip("0"), _texts(start))
    written = _text(value.get("raw") or value.get("literal"))
    return publication_date("-".join(part.zfill(2) for part in parts) or written)
