"""Everything that ranking needs to know about a site."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from portal.maths.arrays import Floats
from portal.maths.catalogue import Catalogue
from recommender.maths.community import Community, Member, Roster
from recommender.maths.lessons import Lessons, learn_lessons
from recommender.maths.taste import Curated, Taste
from tracking.maths.activity import Activity
from tracking.maths.profiles import count_profile
from tracking.maths.tables import Thresholds


@dataclass(frozen=True)
class Site:
    catalogue: Catalogue
    community: Community
    lessons: Lessons
    # As they are now. The community may be a moment behind.
    members: Mapping[int, Member]

    def taste(self, reader: int, activity: Activity, curated: Sequence[Curated] = ()) -> Taste:
        member = self.members[reader]
        return Taste(self.catalogue, self.community, self.lessons, member, activity, curated)


def build_site(
    catalogue: Catalogue,
    activities: Mapping[int, Activity],
    thresholds: Thresholds,
    blend: Floats | None = None,
) -> Site:
    """The site as it would be had its readers done just this, which is how replays cannot leak."""
    roster = Roster()
    for reader, activity in sorted(activities.items()):
        profile = count_profile(activity, catalogue.categories.of, thresholds)
        roster.place(
            reader,
            activity.evidence(),
            profile,
            thresholds.cluster_distance,
            contributes=activity.contributes,
        )
    lessons = learn_lessons(catalogue, activities, blend)
    return Site(catalogue, roster.community(len(catalogue)), lessons, roster.members)
