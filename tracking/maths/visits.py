"""Splitting a reader's views into visits."""

from collections.abc import Iterable
from typing import NamedTuple

IDLE_SECONDS = 30 * 60
# A view this long counts as much as keeping the paper.
FULL_READ_SECONDS = 60


class Opening(NamedTuple):
    paper: int
    at: float  # seconds since the epoch
    seconds: int


def split_visits(openings: Iterable[Opening]) -> list[list[Opening]]:
    """Group openings, given in time order. Time spent reading is not idle time."""
    visits: list[list[Opening]] = []
    active_until = float("-inf")
    for opening in openings:
        if opening.at - active_until >= IDLE_SECONDS:
            visits.append([])
        visits[-1].append(opening)
        active_until = max(active_until, opening.at + opening.seconds)
    return visits
