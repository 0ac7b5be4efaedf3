"""Search, for pages and the API alike."""

from django.db.models.expressions import RawSQL

from portal.accounts.models import Reader
from portal.maths.words import terms_of
from portal.papers.finding import keep_among
from portal.papers.identifiers import find_papers, papers_named
from portal.papers.models import Paper, PaperQuerySet
from portal.search.filters import Filters
from portal.search.fulltext import best_matches, matches_of, satisfying
from portal.search.meaning import Meaning
from portal.search.queries import Query, parse_query
from portal.sql import select, slots
from portal.uploads.links import read_links

__all__ = ["Filters", "pasted_links", "search_papers"]

# Meaning reorders this many matches whatever the limit, so that pages never overlap.
FUSED_MATCHES = 100


def search_papers(reader: Reader, text: str, filters: Filters, limit: int) -> list[int]:
    """Paper keys, best first. With filters and no words, newest first."""
    papers, text = Paper.objects.visible_to(reader), text.strip()
    query = parse_query(text)
    if query.exclusion:
        # Ranking by title alone would miss an excluded word in the abstract.
        papers = papers.exclude(pk__in=matches_of(query.exclusion))
    if not query.condition:
        places = filters.timeline(papers).places_after(None, limit) if filters else []
        return [place.paper_id for place in places]
    papers = filters.narrow(papers)
    named = _named(papers, text)
    if links := pasted_links(text):
        # A private paper's identifiers are in the full-text index alone.
        for value in links:
            named = named or best_matches(papers, parse_query(value).condition, limit)
        return named[:limit]
    ranked = _ranked(papers, query, limit, filters.sieve())
    return list(dict.fromkeys(named + ranked))[:limit]


def pasted_links(text: str) -> list[str]:
    """The arXiv ids and DOIs, if the text is nothing else."""
    pasted = read_links(text)
    return [] if pasted.not_understood else [value for _, value in pasted.names]


def _named(papers: PaperQuerySet, text: str) -> list[int]:
    keys = [
        *(key for (key,) in select("SELECT id FROM portal_paper WHERE public_id = %s", text)),
        *(() if " " in text else find_papers([text]).values()),
        *papers_named(read_links(text).names).values(),
    ]
    return keep_among(papers, list(dict.fromkeys(keys)))


def _ranked(papers: PaperQuerySet, query: Query, limit: int, sieve: RawSQL | None) -> list[int]:
    """Papers with all the words, then those that only mean the same."""
    found = best_matches(papers, query.condition, max(limit, FUSED_MATCHES), sieve)
    head = found[:FUSED_MATCHES]
    meaning = Meaning.of(query.prose)
    found[:FUSED_MATCHES] = _titled_first(meaning.fused_with(head) if meaning else head, query)
    if meaning and query.words and len(found) < limit:
        allowed = satisfying(papers, query.quotation) if query.phrases else papers
        matched = set(found)
        for batch in meaning.nearest():
            found += keep_among(allowed, [pk for pk in batch if pk not in matched])
            if len(found) >= limit:
                break
    return found


def _titled_first(ids: list[int], query: Query) -> list[int]:
    """Whoever types a whole title wants that paper."""
    typed = terms_of(query.prose)
    titles = select(f"SELECT id, title FROM portal_paper WHERE id IN ({slots(ids)})", *ids)
    exact = {pk for pk, title in titles if terms_of(title) == typed}
    return sorted(ids, key=lambda pk: pk not in exact)
