"""arXiv's OAI-PMH interface, which lists a category's new and changed papers."""

import re
from datetime import date, timedelta
from email.utils import parsedate_to_datetime
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from portal.harvesting.client import Service, fetch
from portal.harvesting.errors import CursorExpired, Refused, Unavailable
from portal.harvesting.models import Source
from portal.harvesting.pages import Page
from portal.harvesting.services.arxiv import ARXIV, arxiv_record, text_of
from portal.importing.formats.people import split_names
from portal.importing.records import Record
from portal.importing.report import quote

ARXIV_OAI = Service(ARXIV.name, "ARXIV_OAI", ARXIV.pause_seconds)
# An evening's announcement in New York falls on the next day in UTC.
OVERLAP = timedelta(days=1)
# Every other archive is in the group "physics".
OWN_GROUPS = {"cs", "econ", "eess", "math", "q-bio", "q-fin", "stat"}
WITHDRAWN_SOURCE = "I"


def next_page(source: Source) -> Page:
    if source.cursor:
        parameters = {"resumptionToken": source.cursor}
    else:
        # Only arXivRaw tells when version 1 came.
        since = source.since(OVERLAP).isoformat()
        parameters = {"metadataPrefix": "arXivRaw", "set": _set_of(source.query), "from": since}
    return fetch(ARXIV_OAI, "/oai", {"verb": "ListRecords", **parameters}, _page)


def _set_of(category: str) -> str:
    parts = category.split(".")
    return ":".join([parts[0] if parts[0] in OWN_GROUPS else "physics", *parts])


def _page(reply: bytes) -> Page:
    root = fromstring(reply)
    today = date.fromisoformat(text_of(root, "responseDate")[:10])
    if (error := root.find("{*}error")) is not None:
        if error.get("code") == "noRecordsMatch":
            return Page([], today=today)
        kind = CursorExpired if error.get("code") == "badResumptionToken" else Refused
        raise kind(f"arXiv reported an error: {quote(text_of(root, 'error'))}.")
    listing = root.find("{*}ListRecords")
    # With nothing to list, the protocol says noRecordsMatch.
    if listing is None or not len(listing):
        raise Unavailable("arXiv's reply is incomplete: it holds no list.")
    records = [_record(paper) for paper in listing.iterfind("{*}record/{*}metadata/{*}arXivRaw")]
    return Page(records, cursor=text_of(listing, "resumptionToken"), today=today)


def _record(paper: Element) -> Record:
    record = arxiv_record(
        paper, text_of(paper, "id"), text_of(paper, "abstract"), text_of(paper, "comments")
    )
    record.authors = _authors(text_of(paper, "authors"))
    record.categories = text_of(paper, "categories").split()
    if versions := paper.findall("{*}version"):
        record.published = parsedate_to_datetime(text_of(versions[0], "date")).date().isoformat()
        record.is_retracted |= WITHDRAWN_SOURCE in text_of(versions[-1], "source_type")
    return record


def _authors(line: str) -> list[str]:
    # Affiliations come in brackets, which may nest.
    for _ in range(3):
        line = re.sub(r"\([^()]*\)", "", line)
    return split_names(line)
