"""Finds papers by arXiv id or DOI. It waits on the services, so it belongs in the worker."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from more_itertools import chunked

from portal.harvesting.errors import HarvestError, NotFound, Unavailable
from portal.harvesting.services import arxiv, crossref
from portal.importing.records import Record
from portal.importing.report import Problem
from portal.papers.identifiers import parse_arxiv_id

IDS_PER_REQUEST = 100

Finder = Callable[[Sequence[str]], dict[str, Record]]


def look_up(arxiv_ids: Sequence[str], dois: Sequence[str]) -> Iterator[Record | Problem]:
    """One record or problem for each identifier, in the order given."""
    yield from _ask("arXiv", _find_on_arxiv, arxiv_ids, IDS_PER_REQUEST)
    yield from _ask("Crossref", _find_on_crossref, dois, 1)


def _ask(service: str, find: Finder, ids: Sequence[str], size: int) -> Iterator[Record | Problem]:
    outage = ""
    for batch in chunked(ids, size):
        found: dict[str, Record] = {}
        cause = outage or f"{service} does not know it."
        try:
            # Once the service is down, the rest need not each wait to find that out.
            found = {} if outage else find(batch)
        except Unavailable as error:
            cause = outage = f"{error} Try again later."
        except HarvestError as error:
            cause = str(error)
        for identifier in batch:
            yield found.get(identifier) or Problem(0, f"{identifier}: {cause}")


def _find_on_arxiv(spellings: Sequence[str]) -> dict[str, Record]:
    ids = {spelling: bare for spelling in spellings if (bare := parse_arxiv_id(spelling))}
    records = arxiv.find_by_ids(sorted(set(ids.values()))) if ids else []
    by_id = {record.arxiv_id: record for record in records}
    return {spelling: by_id[bare] for spelling, bare in ids.items() if bare in by_id}


def _find_on_crossref(dois: Sequence[str]) -> dict[str, Record]:
    found = {}
    for doi in dois:
        with suppress(NotFound):
            found[doi] = crossref.find_by_doi(doi)
    return found
