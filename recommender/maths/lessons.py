"""What a site learns from its readers' history as a whole, from time to time."""

from collections.abc import Mapping
from functools import cached_property

import numpy as np

from portal.maths.arrays import Arrays, Floats, Ints
from portal.maths.catalogue import Catalogue
from recommender.maths.audience import Audience
from recommender.maths.co_reading import CoReading
from recommender.maths.yoda.navigation import NavigationClusters
from recommender.maths.yoda.rating_clusters import RatingClusters
from tracking.maths.activity import Activity

# With fewer readers than this, their tastes teach nothing general.
FEWEST_READERS = 20
# These bound the time that learning takes.
MOST_READERS = 6000
MOST_PAPERS_EACH = 60
MOST_PAPERS = 40_000


class Lessons:
    """Built from flat arrays, so that they can be stored. With none, nothing is learnt yet."""

    def __init__(self, arrays: Arrays) -> None:
        self.arrays = arrays

    @property
    def blend(self) -> Floats | None:
        return self.arrays.get("blend")

    @cached_property
    def co_reading(self) -> CoReading:
        return CoReading(self._part("co_reading"))

    @cached_property
    def audience(self) -> Audience:
        return Audience(self._part("audience"))

    @cached_property
    def navigation(self) -> NavigationClusters:
        return NavigationClusters(self._part("navigation"))

    @cached_property
    def rating_clusters(self) -> RatingClusters:
        return RatingClusters(self._part("rating_clusters"))

    def _part(self, part: str) -> Arrays:
        prefix = f"{part}."
        return {k.removeprefix(prefix): v for k, v in self.arrays.items() if k.startswith(prefix)}


def learn_lessons(
    catalogue: Catalogue, activities: Mapping[int, Activity], blend: Floats | None
) -> Lessons:
    activities = {reader: done for reader, done in activities.items() if done.contributes}
    shelves = _sample_shelves(activities, catalogue)
    co_reading = CoReading.fit(shelves, catalogue)
    parts = {
        "co_reading": co_reading,
        "audience": Audience.fit(shelves, catalogue, CoReading(co_reading)),
        "navigation": NavigationClusters.fit(activities, catalogue),
        "rating_clusters": RatingClusters.fit(activities, catalogue),
    }
    arrays = {f"{part}.{key}": array for part in parts for key, array in parts[part].items()}
    return Lessons(arrays if blend is None else arrays | {"blend": blend})


def _sample_shelves(activities: Mapping[int, Activity], catalogue: Catalogue) -> dict[int, Ints]:
    """Some of the liked papers of some readers, in a seeded order."""
    chance = np.random.default_rng(0)
    shelves: dict[int, Ints] = {}
    seen: set[int] = set()
    for reader in chance.permutation(sorted(activities))[:MOST_READERS].tolist():
        activity = activities[reader]
        papers = np.array(sorted(activity.papers - activity.rated_bad), np.int32)
        papers = chance.permutation(papers[catalogue.knows(papers)])[:MOST_PAPERS_EACH]
        if len(papers) > 1 and len(seen) < MOST_PAPERS:
            shelves[reader] = papers
            seen.update(papers.tolist())
    return shelves if len(shelves) >= FEWEST_READERS else {}
