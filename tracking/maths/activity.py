"""All that a reader has done, and how much each paper says about their taste."""

from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

import numpy as np

from portal.maths.arrays import Floats, Ints
from tracking.maths.visits import FULL_READ_SECONDS, Opening

RATING_WEIGHTS = {"good": 2.0, "moderate": 0.5, "bad": -1.0}
LIBRARY_WEIGHT = 1.0
GLANCE_WEIGHT = 0.5
HALF_LIFE_SECONDS = 45 * 24 * 3600
# Old reading fades to this share, not to nothing.
LASTING_SHARE = 0.2


class Rated(NamedTuple):
    value: str
    at: float | None


class Evidence(NamedTuple):
    papers: Ints  # ascending
    weights: Floats  # negative for papers rated bad


@dataclass
class Activity:
    openings: list[Opening] = field(default_factory=list)  # in time order
    library: set[int] = field(default_factory=set)
    ratings: dict[int, Rated] = field(default_factory=dict)
    picked: set[int] = field(default_factory=set)  # categories
    contributes: bool = True  # to other readers' lists

    @property
    def papers(self) -> set[int]:
        return {opening.paper for opening in self.openings} | self.library | self.ratings.keys()

    @property
    def rated_bad(self) -> set[int]:
        return {paper for paper, rated in self.ratings.items() if rated.value == "bad"}

    def part(self, papers: set[int], until: float = inf) -> "Activity":
        """What was done to these papers up to a time."""
        return Activity(
            [each for each in self.openings if each.paper in papers and each.at <= until],
            self.library & papers,
            {
                paper: rated
                for paper, rated in self.ratings.items()
                if paper in papers and (rated.at is None or rated.at <= until)
            },
            self.picked,
            self.contributes,
        )

    def last_times(self) -> dict[int, float]:
        times = {opening.paper: opening.at for opening in self.openings}
        for paper, rated in self.ratings.items():
            if rated.at is not None:
                times[paper] = max(rated.at, times.get(paper, rated.at))
        return times

    def evidence(self) -> Evidence:
        """Age counts from the reader's latest act, so weights stay right while they are away."""
        seconds: dict[int, int] = {}
        for opening in self.openings:
            seconds[opening.paper] = seconds.get(opening.paper, 0) + opening.seconds
        weights = {
            paper: GLANCE_WEIGHT + (1 - GLANCE_WEIGHT) * min(1, total / FULL_READ_SECONDS)
            for paper, total in seconds.items()
        }
        weights |= dict.fromkeys(self.library, LIBRARY_WEIGHT)
        weights |= {paper: RATING_WEIGHTS[rated.value] for paper, rated in self.ratings.items()}
        times = self.last_times()
        latest = max(times.values(), default=0)
        for paper in times.keys() - self.library:
            fading = 0.5 ** ((latest - times[paper]) / HALF_LIFE_SECONDS)
            weights[paper] *= LASTING_SHARE + (1 - LASTING_SHARE) * fading
        papers = sorted(weights)
        return Evidence(
            np.array(papers, np.int32), np.array([weights[p] for p in papers], np.float32)
        )
