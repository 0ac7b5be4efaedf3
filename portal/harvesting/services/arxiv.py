"""arXiv's query API, which finds papers by id, and what its replies share with OAI-PMH's."""

import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from portal.harvesting.client import Service, fetch
from portal.harvesting.errors import Refused, Unavailable
from portal.importing.records import Record
from portal.importing.report import quote
from portal.papers.identifiers import parse_arxiv_id

ARXIV = Service("arXiv", "ARXIV", pause_seconds=3)

# "Withdrawn from" a conference says nothing about the preprint.
WITHDRAWN = re.compile(
    r"((this|the) \w+ (has been|is|was) |paper )?(withdrawn|retracted)\b(?! from (?!arxiv))", re.I
)


def find_by_ids(arxiv_ids: Sequence[str]) -> list[Record]:
    """arXiv leaves out the ids that it does not know."""
    parameters = {"id_list": ",".join(arxiv_ids), "max_results": str(len(arxiv_ids))}
    return fetch(ARXIV, "/api/query", parameters, parse_atom)


def parse_atom(reply: bytes | str) -> list[Record]:
    """Raises HarvestError for an error or a wrongly empty page, and `client.MALFORMED`."""
    feed = fromstring(reply)
    start, total = (int(text_of(feed, name)) for name in ("startIndex", "totalResults"))
    entries = feed.findall("{*}entry")
    if not entries and start < total:
        raise Unavailable(f"arXiv's reply is incomplete: it stops at {start} of {total} papers.")
    return [_record(entry) for entry in entries]


def text_of(element: Element, child: str) -> str:
    return " ".join(element.findtext(f"{{*}}{child}", "").split())


def arxiv_record(element: Element, arxiv_id: str, abstract: str, comment: str) -> Record:
    """The fields that both of arXiv's interfaces give alike."""
    dois = text_of(element, "doi").split()
    return Record(
        id=arxiv_id,
        arxiv_id=arxiv_id,
        url=f"https://arxiv.org/abs/{arxiv_id}",
        title=text_of(element, "title"),
        abstract=abstract,
        doi=dois[0].rstrip(",;") if dois else "",
        venue=text_of(element, "journal_ref") or text_of(element, "journal-ref"),
        is_retracted=bool(WITHDRAWN.match(comment) or WITHDRAWN.match(abstract)),
    )


def _record(entry: Element) -> Record:
    address, summary = text_of(entry, "id"), text_of(entry, "summary")
    if "/api/errors" in address:
        raise Refused(f"arXiv reported an error: {quote(summary)}.")
    record = arxiv_record(entry, parse_arxiv_id(address), summary, text_of(entry, "comment"))
    record.authors = [text_of(author, "name") for author in entry.findall("{*}author")]
    record.published = text_of(entry, "published")[:10]
    categories = entry.findall("{*}primary_category") + entry.findall("{*}category")
    terms = dict.fromkeys(category.get("term", "") for category in categories)
    # Authors' MSC and ACM classes, such as 68T05 and I.2.6, come as categories too.
    record.categories = [term for term in terms if term[:1].islower()]
    return record
