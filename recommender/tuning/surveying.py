"""Counting a site's profile types, clusters and filled panels. Nothing here names a reader."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import TypedDict

from portal.maths.catalogue import Catalogue
from recommender.lists.places import PANELS
from recommender.maths.community import Roster
from recommender.maths.lessons import Lessons
from recommender.maths.ranking import SCORERS
from recommender.maths.replay import sample
from recommender.maths.site import Site
from tracking.maths.activity import Activity
from tracking.maths.profiles import ProfileType, count_profile
from tracking.maths.tables import Thresholds

MOST_RANKED = 200


class Survey(TypedDict):
    readers: int
    # How many readers have each type, in order.
    types: list[int]
    # Each cluster's size, largest first.
    clusters: list[int]
    # How many readers' panels were tried, and for how many of them each holds a paper.
    ranked: int
    filled: dict[str, int]


def readers_to_rank(site: Site) -> list[int]:
    """A seeded sample of those who have read or picked something."""
    begun = [m.reader for m in site.community.members if len(m.evidence.papers) or m.profile.cells]
    return sample(begun, MOST_RANKED)


def survey(site: Site, activities: Mapping[int, Activity]) -> Survey:
    """Panels are tried for the readers whose activities are given."""
    members = site.community.members
    types = Counter(member.profile.type for member in members)
    filled = dict.fromkeys((panel.slug for panel in PANELS), 0)
    for reader, activity in activities.items():
        taste = site.taste(reader, activity)
        for slug in filled:
            filled[slug] += bool(SCORERS[slug](taste, taste.unread).any())
    return Survey(
        readers=len(members),
        types=[types[kind] for kind in ProfileType],
        clusters=sorted(Counter(member.cluster for member in members).values(), reverse=True),
        ranked=len(activities),
        filled=filled,
    )


def survey_each_delta(
    catalogue: Catalogue,
    lessons: Lessons,
    activities: Mapping[int, Activity],
    thresholds: Thresholds,
    deltas: Sequence[float],
) -> Iterator[Survey]:
    """The site as a rebuild would leave it, with each δ in place of the thresholds' own."""
    mined = [
        (reader, done, done.evidence(), count_profile(done, catalogue.categories.of, thresholds))
        for reader, done in sorted(activities.items())
    ]
    for delta in deltas:
        roster = Roster()
        for reader, done, evidence, profile in mined:
            roster.place(reader, evidence, profile, delta, contributes=done.contributes)
        site = Site(catalogue, roster.community(len(catalogue)), lessons, roster.members)
        yield survey(site, {reader: activities[reader] for reader in readers_to_rank(site)})
