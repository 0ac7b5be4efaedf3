"""Gathering what the ranking function needs from the database."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from datetime import date
from itertools import islice
from typing import NamedTuple

import numpy as np

from portal.accounts.models import Reader
from portal.index.catalogue import current_catalogue
from portal.lists.models import CuratedList, Pick
from portal.maths.arrays import Mask
from portal.maths.catalogue import Catalogue
from portal.papers.models import Paper
from recommender.community.recent import recent_community
from recommender.community.roster import current_roster, update_members
from recommender.confidences.models import CUTOFF
from recommender.confidences.reading import confidences_of, current_overrides
from recommender.lessons.storage import current_lessons
from recommender.lists.candidates import candidates_in
from recommender.lists.places import WISHLIST, Place
from recommender.lists.reasons import RecommendedCard, recommended_cards
from recommender.lists.scopes import Scope, tomorrow
from recommender.maths.aggregation import Choice, Ranking
from recommender.maths.experts import by_expert
from recommender.maths.explaining import most_alike
from recommender.maths.ranking import rank
from recommender.maths.site import Site
from recommender.maths.taste import Curated, Taste
from tracking.reading.activity import load_activity

# A reader's active lists: those they follow, then those for everyone, the newest of each first.
MOST_CURATED_LISTS = 10


class ExpertLists(NamedTuple):
    rankings: dict[str, Ranking]
    confidences: dict[str, int]


def curated_expert(list_id: int) -> str:
    return f"list:{list_id}"


class Ranker:
    """Ranks for some readers, whose memberships are up to date, from one reading of the site."""

    def __init__(self, reader_ids: Collection[int], catalogue: Catalogue) -> None:
        roster = current_roster()
        community = recent_community(roster, len(catalogue))
        self._site = Site(catalogue, community, current_lessons(), roster.members)
        self._readers = [reader for reader in reader_ids if reader in roster.members]
        self._curated = _curated_lists(reader_ids)
        self._confidences = confidences_of(reader_ids)
        self._overrides = current_overrides()

    def tastes(self) -> Iterator[Taste]:
        for reader, activity in load_activity(self._readers).items():
            yield self._site.taste(reader, activity, self._curated[reader])

    def rank(self, taste: Taste, candidates: Mask, cutoff: int = CUTOFF) -> ExpertLists:
        rankings = self._overrides.cut(rank(taste, candidates, cutoff))
        return ExpertLists(rankings, by_expert(rankings, self._confidences[taste.member.reader]))

    def choose(
        self, taste: Taste, place: Place, since: date, count: int, excluding: Iterable[int] = ()
    ) -> list[Choice]:
        """One list, ranked now and not stored."""
        candidates = candidates_in(taste, Scope(first_day=since), excluding)
        return list(islice(place.choices(*self.rank(taste, candidates, max(CUTOFF, count))), count))


def best_new_papers(
    reader_id: int, since: date, excluding: Collection[int], count: int
) -> list[RecommendedCard]:
    """The reader's wish-list among the papers dated from `since` up to now. For the worker."""
    catalogue = current_catalogue()
    update_members([reader_id], catalogue)
    ranker = Ranker([reader_id], catalogue)
    forthcoming = np.flatnonzero(catalogue.published > tomorrow().toordinal()).tolist()
    for taste in ranker.tastes():
        choices = ranker.choose(taste, WISHLIST, since, count, [*excluding, *forthcoming])
        alike = most_alike(taste, [choice.paper for choice in choices])
        papers = Paper.objects.in_bulk([choice.paper for choice in choices])
        return list(
            recommended_cards(Reader.objects.get(pk=reader_id), choices, papers, alike).values()
        )
    return []


def _curated_lists(reader_ids: Collection[int]) -> dict[int, list[Curated]]:
    follows = CuratedList.followers.through.objects.filter(reader__in=reader_ids)
    followed = defaultdict(set)
    for reader, list_id in follows.values_list("reader", "curatedlist"):
        followed[reader].add(list_id)
    published = CuratedList.objects.published().order_by("-pk").values_list("pk", flat=True)
    common = list(published.filter(is_for_everyone=True)[:MOST_CURATED_LISTS])
    live = set(published.filter(pk__in=set().union(*followed.values())))
    active = {
        reader: list(dict.fromkeys(sorted(followed[reader] & live, reverse=True) + common))[
            :MOST_CURATED_LISTS
        ]
        for reader in reader_ids
    }
    papers = defaultdict(list)
    picks = Pick.objects.filter(curated_list__in=set().union(*active.values()))
    for list_id, paper in picks.values_list("curated_list", "paper"):
        papers[list_id].append(paper)
    return {
        reader: [
            Curated(
                curated_expert(list_id), np.array(papers[list_id], int), list_id in followed[reader]
            )
            for list_id in active[reader]
        ]
        for reader in reader_ids
    }
