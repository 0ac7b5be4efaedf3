"""Wu's two-phase dynamic clustering: by profile type, then by the nearest centroid."""

from collections import Counter, defaultdict
from collections.abc import Iterable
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
        self._centroids: dict[ProfileType, dict[int, Centroid]] = {kind: {} for kind in ProfileType}
        self._holders: dict[tuple[ProfileType, Cell], set[int]] = defaultdict(set)

    def choose(self, profile: Profile, delta: float) -> int:
        """The nearest cluster of the profile's type within δ, or else an unused number."""
        centroids = self._centroids[profile.type]
        distances = [
            (centroids[number].distance(profile.cells), number)
            for number in self._within_reach(profile, delta)
        ]
        if distances and min(distances)[0] <= delta:
            return min(distances)[1]
        return 1 + max(max(numbers, default=0) for numbers in self._centroids.values())

    def join(self, cluster: int, profile: Profile) -> None:
        self._centroids[profile.type].setdefault(cluster, Centroid()).move(profile.cells, +1)
        for cell in profile.cells:
            self._holders[profile.type, cell].add(cluster)

    def leave(self, cluster: int, profile: Profile) -> None:
        centroid = self._centroids[profile.type][cluster]
        centroid.move(profile.cells, -1)
        for cell in profile.cells.difference(centroid.sums):
            self._holders[profile.type, cell].remove(cluster)
        if not centroid.size:
            del self._centroids[profile.type][cluster]

    def _within_reach(self, profile: Profile, delta: float) -> Iterable[int]:
        """Each cell that a centroid lacks adds 1 to the squared distance, so it may lack few."""
        too_many = int(delta**2 + 1e-9) + 1
        if len(profile.cells) < too_many:
            return self._centroids[profile.type]
        rarest = sorted((self._holders[profile.type, cell] for cell in profile.cells), key=len)
        return set().union(*rarest[:too_many])
