"""Gathering what the ranking function needs from the database."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from datetime import date

import numpy as np

from portal.lists.models import CuratedList, Pick
from portal.maths.catalogue import Catalogue
from recommender.community.roster import current_roster
from recommender.maths.ranking import ExpertLists, rank
from recommender.maths.taste import Curated, Taste

CUTOFF = 100


def curated_expert(list_id: int) -> str:
    return f"list:{list_id}"


class Ranker:
    """Ranks for some readers, whose memberships are up to date, from one reading of the site."""

    def __init__(self, reader_ids: Collection[int], catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        roster = current_roster()
        self._community = roster.community(len(catalogue))
        self._members = [roster.members[r] for r in reader_ids if r in roster.members]
        self._curated = _curated_lists(reader_ids)

    def tastes(self) -> Iterator[Taste]:
        return (Taste(self._catalogue, self._community, member) for member in self._members)

    def rank(self, taste: Taste, *, since: date = date.min, cutoff: int = CUTOFF) -> ExpertLists:
        candidates = self._catalogue.published >= since.toordinal()
        return rank(taste, candidates, self._curated[taste.member.reader], cutoff)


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
