"""Gathering what the ranking function needs from the database."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from datetime import date
from typing import NamedTuple

import numpy as np

from portal.lists.models import CuratedList, Pick
from portal.maths.catalogue import Catalogue
from recommender.community.roster import current_roster
from recommender.confidences.reading import confidences_of
from recommender.lessons.storage import current_lessons
from recommender.maths.aggregation import Ranking
from recommender.maths.experts import by_expert
from recommender.maths.ranking import rank
from recommender.maths.site import Site
from recommender.maths.taste import Curated, Taste
from tracking.reading.activity import load_activity

CUTOFF = 100


class ExpertLists(NamedTuple):
    rankings: dict[str, Ranking]
    confidences: dict[str, int]


def curated_expert(list_id: int) -> str:
    return f"list:{list_id}"


class Ranker:
    """Ranks for some readers, whose memberships are up to date, from one reading of the site."""

    def __init__(self, reader_ids: Collection[int], catalogue: Catalogue) -> None:
        self._site = Site(catalogue, current_roster().community(len(catalogue)), current_lessons())
        self._readers = [reader for reader in reader_ids if reader in self._site.community.rows]
        self._curated = _curated_lists(reader_ids)
        self._confidences = confidences_of(reader_ids)

    def tastes(self) -> Iterator[Taste]:
        for reader, activity in load_activity(self._readers).items():
            yield self._site.taste(reader, activity)

    def rank(self, taste: Taste, *, since: date = date.min, cutoff: int = CUTOFF) -> ExpertLists:
        reader = taste.member.reader
        candidates = self._site.catalogue.published >= since.toordinal()
        rankings = rank(taste, candidates, self._curated[reader], cutoff)
        return ExpertLists(rankings, by_expert(rankings, self._confidences[reader]))


def _curated_lists(reader_ids: Collection[int]) -> dict[int, list[Curated]]:
    follows = CuratedList.followers.through.objects.filter(reader__in=reader_ids)
    followed = defaultdict(set)
    for reader, list_id in follows.values_list("reader", "curatedlist"):
        followed[reader].add(list_id)
    common = set(CuratedList.objects.filter(is_for_everyone=True).values_list("pk", flat=True))
    papers = defaultdict(list)
    picks = Pick.objects.filter(curated_list__in=common.union(*followed.values()))
    for list_id, paper in picks.values_list("curated_list", "paper"):
        papers[list_id].append(paper)
    arrays = {list_id: np.array(picked) for list_id, picked in papers.items()}
    return {
        reader: [
            Curated(curated_expert(list_id), arrays[list_id], list_id in followed[reader])
            for list_id in sorted((common | followed[reader]) & arrays.keys(), reverse=True)
        ]
        for reader in reader_ids
    }
