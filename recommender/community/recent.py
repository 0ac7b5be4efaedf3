"""On a large site, letting the arrays of everyone's reading lag a few seconds behind it."""

from time import monotonic, process_time
from typing import NamedTuple

from recommender.maths.community import Community, Roster

# Arrays that take less than this to make are always fresh.
CHEAP_SECONDS = 0.025
# Dearer ones serve for this many times as long as they took.
SERVICE_FACTOR = 50


class Made(NamedTuple):
    roster: Roster
    community: Community
    good_until: float


_last: Made | None = None


def recent_community(roster: Roster, papers: int) -> Community:
    """A reader's own acts never lag: ranking takes those from the roster."""
    global _last
    started, spent = monotonic(), process_time()
    if (
        _last
        and _last.roster is roster
        and _last.community.papers == papers
        and started < _last.good_until
    ):
        return _last.community
    community = roster.community(papers)
    community.prepare()
    cost = process_time() - spent
    _last = Made(roster, community, started + (cost > CHEAP_SECONDS) * cost * SERVICE_FACTOR)
    return community
