"""bioRxiv and medRxiv, which share one API."""

import json
import re
from datetime import timedelta
from typing import Any

from portal.harvesting.client import Service, fetch
from portal.harvesting.errors import Unavailable
from portal.harvesting.models import Source
from portal.harvesting.pages import Page
from portal.harvesting.subjects import subject_name
from portal.importing.formats.people import split_names
from portal.importing.markup import plain_text
from portal.importing.records import Record
from portal.importing.report import quote
from portal.papers.identifiers import parse_doi

BIORXIV = Service("bioRxiv", "BIORXIV", pause_seconds=1)
# Its days are New York's, and a day's list fills as the day goes on.
OVERLAP = timedelta(days=3)
DATE_IN_DOI = re.compile(r"/(\d{4})\.(\d\d)\.(\d\d)\.")


def next_page(source: Source) -> Page:
    # The cursor is the offset, and the total that the last page announced.
    offset, total = map(int, (source.cursor or "0/0").split("/"))
    path = f"/details/{source.kind}/{source.since(OVERLAP)}/{source.began_on}/{offset}"
    parameters = {"category": source.query.lower()}
    page = fetch(BIORXIV, path, parameters, lambda reply: _page(reply, offset))
    if offset and not page.records:
        page.note = f"The server sent {offset:,} of {total:,} records; its totals can overstate."
    return page


def parse_details(reply: bytes | str) -> list[Record]:
    """One record for each preprint. Raises HarvestError for an error, and `client.MALFORMED`."""
    return _page(reply, 0).records


def _page(reply: bytes | str, offset: int) -> Page:
    content = json.loads(reply)
    message = content["messages"][0]
    if message["status"] == "no posts found":
        return Page([])
    if message["status"] != "ok":
        raise Unavailable(f"bioRxiv reported an error: {quote(message['status'])}.")
    versions = content["collection"]
    reached, total = offset + len(versions), int(message.get("total", 0))
    if not versions and reached < total:
        raise Unavailable(f"bioRxiv's reply is incomplete: it stops at {reached} of {total}.")
    records: dict[str, Record] = {}
    for version in sorted(versions, key=lambda version: int(version["version"])):
        record = _record(version)
        record.published = records.get(record.doi, record).published
        records[record.doi] = record
    return Page(list(records.values()), cursor=f"{reached}/{total}" if reached < total else "")


def _record(version: dict[str, Any]) -> Record:
    fields = {name: str(value) for name, value in version.items() if value not in (None, "NA")}
    doi, title = fields.get("doi", ""), plain_text(fields.get("title", ""))
    published = fields.get("date", "")
    # A revision carries its own date, but the DOI tells when the preprint first came.
    if fields["version"] != "1" and (first := DATE_IN_DOI.search(doi)):
        published = "-".join(first.groups())
    journal_doi = parse_doi(fields.get("published", ""))
    subject = fields.get("category", "").strip()
    return Record(
        title=title,
        abstract=plain_text(fields.get("abstract", "")),
        authors=split_names(fields.get("authors", "")),
        categories=[subject_name(subject)] if subject else [],
        published=published,
        doi=doi,
        other_dois=[journal_doi] if journal_doi else [],
        url=doi and f"https://doi.org/{doi}",
        venue=fields.get("server", "").replace("rxiv", "Rxiv"),
        is_retracted=fields.get("type", "").lower() == "withdrawn" or title.startswith("WITHDRAWN"),
    )
