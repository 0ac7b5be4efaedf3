"""OpenAlex, which lists the works of any journal, author or topic."""

import json
from datetime import timedelta
from typing import Any

from django.conf import settings

from portal.harvesting.client import Service, fetch
from portal.harvesting.errors import CursorExpired, Refused, Unavailable
from portal.harvesting.models import Source
from portal.harvesting.pages import Page
from portal.importing.markup import plain_text
from portal.importing.records import Record
from portal.papers.identifiers import parse_arxiv_id, parse_doi

OPENALEX = Service(
    "OpenAlex",
    "OPENALEX",
    pause_seconds=0.2,
    credentials=lambda: {"api_key": settings.OPENALEX_KEY},
)
# Asking what was added or changed since a day needs a paid plan, so we ask by publication date,
# and look back for works that were indexed late.
OVERLAP = timedelta(days=60)
MOST_WORKS = 100_000
FIELDS = (
    "id,ids,doi,title,publication_date,authorships,abstract_inverted_index,"
    "primary_location,locations,topics,is_retracted"
)
# Begins the cursor of a harvest's second list: older works that have been retracted.
RETRACTIONS = "retractions:"


def next_page(source: Source) -> Page:
    since = source.since(OVERLAP)
    if source.cursor.startswith(RETRACTIONS):
        retracted = (
            f"{source.works_filter},from_publication_date:{source.first_day},is_retracted:true"
        )
        page = _list_works(retracted, source.cursor.removeprefix(RETRACTIONS))
        page.cursor = page.cursor and RETRACTIONS + page.cursor
        return page
    page = _list_works(f"{source.works_filter},from_publication_date:{since}", source.cursor or "*")
    if not page.cursor and since > source.first_day:
        page.cursor = f"{RETRACTIONS}*"
    return page


def _list_works(works_filter: str, cursor: str) -> Page:
    parameters = {
        "filter": f"{works_filter},is_paratext:false",
        "select": FIELDS,
        "per_page": "100",
        "cursor": cursor,
    }
    try:
        return fetch(OPENALEX, "/works", parameters, lambda reply: _page(reply, cursor == "*"))
    except Refused as error:
        if cursor == "*":
            raise
        raise CursorExpired(str(error)) from None


def _page(reply: bytes, is_first: bool) -> Page:
    content = json.loads(reply)
    works, count = content["results"], content["meta"]["count"]
    if is_first and count > MOST_WORKS:
        raise Refused(
            f"OpenAlex has {count:,} such works, and the limit is {MOST_WORKS:,}. "
            "Follow something narrower, or a shorter period."
        )
    if is_first and count and not works:
        raise Unavailable(f"OpenAlex's reply is incomplete: it holds none of {count:,} works.")
    cursor = content["meta"].get("next_cursor") if works else ""
    return Page([record_from_work(work) for work in works], cursor=cursor or "")


def record_from_work(work: dict[str, Any]) -> Record:
    doi = parse_doi(_text(work, "doi"))
    links = [_text(location, "landing_page_url") for location in work.get("locations") or []]
    arxiv_ids = (parse_arxiv_id(link, allow_bare=False) for link in [doi, *links])
    subfields = (_text(topic, "subfield", "display_name") for topic in work.get("topics") or [])
    positions = work.get("abstract_inverted_index") or {}
    words = sorted((place, word) for word, places in positions.items() for place in places)
    return Record(
        title=plain_text(_text(work, "title")),
        abstract=plain_text(" ".join(word for _, word in words)),
        authors=[
            _text(authorship, "author", "display_name") or _text(authorship, "raw_author_name")
            for authorship in work.get("authorships") or []
        ],
        categories=[name for name in dict.fromkeys(subfields) if name],
        published=_text(work, "publication_date"),
        doi=doi,
        url=_text(work, "primary_location", "landing_page_url") or _text(work, "id"),
        venue=_text(work, "primary_location", "source", "display_name"),
        arxiv_id=next(filter(None, arxiv_ids), ""),
        pubmed_id=_text(work, "ids", "pmid").rstrip("/").rpartition("/")[2],
        is_retracted=bool(work.get("is_retracted")),
    )


def _text(value: Any, *keys: str) -> str:
    """Any level may be missing or null."""
    for key in keys:
        value = (value or {}).get(key)
    return str(value or "")
