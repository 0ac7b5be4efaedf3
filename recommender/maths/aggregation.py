"""Yoda's fuzzy aggregation of experts' lists (its Definition 4.6)."""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple, TypeAlias

# A confidence is one of eight fuzzy terms, 0/7 to 7/7, and is kept as the numerator.
FULL_CONFIDENCE = 7

# Papers with their preferences in [0, 1], best first.
Ranking: TypeAlias = Sequence[tuple[int, float]]


class Choice(NamedTuple):
    paper: int
    preference: float
    expert: str


def aggregate(lists: Mapping[str, Ranking], confidences: Mapping[str, int]) -> Iterator[Choice]:
    """Each paper once, best first, at its greatest confidence × preference.

    This is Fagin's early stop for a maximum: under sorted access a paper's first sighting is its
    final score, so the best N are known as soon as N papers have been seen.
    """
    experts_by_term = defaultdict(list)
    for expert in lists:
        if confidences[expert]:
            experts_by_term[confidences[expert]].append(expert)
    groups = [
        _descending([_choices(expert, lists[expert], term) for expert in experts])
        for term, experts in sorted(experts_by_term.items(), reverse=True)
    ]
    seen = set()
    for choice in _descending(groups):
        if choice.paper not in seen:
            seen.add(choice.paper)
            yield choice


def _choices(expert: str, ranking: Ranking, term: int) -> Iterator[Choice]:
    for paper, preference in ranking:
        yield Choice(paper, preference * term / FULL_CONFIDENCE, expert)


def _descending(streams: list[Iterator[Choice]]) -> Iterator[Choice]:
    return iter(heapq.merge(*streams, key=attrgetter("preference"), reverse=True))
