"""Wu's two-phase dynamic clustering: by profile type, then by the nearest centroid."""

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt

from tracking.maths.profiles import Profile, ProfileType
from tracking.maths.tables import Cell


@dataclass
class Centroid:
    """The mean of its members' I-B vectors, as whole-number sums so that leaving is exact."""

    size: int = 0
    sums: Counter[Cell] = field(default_factory=Counter)
    sum_of_squares: int = 0

    def distance(self, cells: frozenset[Cell]) -> float:
        shared = sum(self.sums.get(cell, 0) for cell in cells)
        squared = len(cells) * self.size**2 - 2 * shared * self.size + self.sum_of_squares
        return sqrt(squared) / self.size

    def move(self, cells: frozenset[Cell], step: int) -> None:
        self.size += step
        for cell in cells:
            self.sum_of_squares += 2 * step * self.sums[cell] + 1
            self.sums[cell] += step
            if not self.sums[cell]:
                del self.sums[cell]


class Clustering:
    def __init__(self) -> None:
        self.centroids: dict[ProfileType, dict[int, Centroid]] = {kind: {} for kind in ProfileType}

    def choose(self, profile: Profile, delta: float) -> int:
        """The nearest cluster of the profile's type within δ, or else an unused number."""
        distances = [
            (centroid.distance(profile.cells), number)
            for number, centroid in self.centroids[profile.type].items()
        ]
        if distances and min(distances)[0] <= delta:
            return min(distances)[1]
        return 1 + max(max(numbers, default=0) for numbers in self.centroids.values())

    def join(self, cluster: int, profile: Profile) -> None:
        self.centroids[profile.type].setdefault(cluster, Centroid()).move(profile.cells, +1)

    def leave(self, cluster: int, profile: Profile) -> None:
        centroids = self.centroids[profile.type]
        centroids[cluster].move(profile.cells, -1)
        if not centroids[cluster].size:
            del centroids[cluster]
