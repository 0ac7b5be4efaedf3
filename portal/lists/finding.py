"""The papers that an editor means by some words, or by pasted ids."""

import re
from dataclasses import dataclass, field

from django.core.exceptions import ValidationError

from portal.lists.models import CuratedList
from portal.papers.identifiers import find_papers
from portal.papers.models import Paper
from portal.search.fulltext import best_matches
from portal.search.queries import parse_query
from portal.uploads.links import Pasted, read_links

LONGEST_PASTE = 10_000
LONGEST_SEARCH = 500
SEARCH_RESULTS = 10


@dataclass
class Found:
    papers: list[Paper]
    by_id: bool = False
    unknown: list[str] = field(default_factory=list)


def references_in(pasted: Pasted) -> list[str]:
    words = re.findall(r"[^\s,;]+", " ".join(pasted.not_understood))
    return list(dict.fromkeys([value for _, value in pasted.names] + words))


def find_candidates(curated_list: CuratedList, text: str) -> Found:
    """Public papers that are not on the list yet."""
    if len(text) > LONGEST_PASTE:
        raise ValidationError(f"Paste up to {LONGEST_PASTE:,} characters at a time.")
    text = text.replace("\0", "")
    unlisted = Paper.objects.public().exclude(pk__in=curated_list.picks.values("paper"))
    pasted = read_links(text)
    references = references_in(pasted)
    known = find_papers(references)
    # A search may happen to contain a short id, such as 4.
    by_id = bool(pasted.names) or 2 * len(known) > len(references)
    if by_id:
        keys = list(dict.fromkeys(known[each] for each in references if each in known))
    else:
        condition = parse_query(text[:LONGEST_SEARCH]).condition
        keys = best_matches(unlisted, condition, SEARCH_RESULTS) if condition else []
    papers = unlisted.in_bulk(keys)
    unknown = [each for each in references if by_id and each not in known]
    return Found([papers[key] for key in keys if key in papers], by_id, unknown)
