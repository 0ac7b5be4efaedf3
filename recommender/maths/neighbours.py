"""User-based nearest-neighbour filtering: the baseline that Yoda measures itself against."""

from collections.abc import Mapping

import numpy as np
from scipy import sparse

from portal.maths.arrays import Mask, best
from tracking.maths.activity import Activity

NEIGHBOURS = 100


class NearestNeighbours:
    def __init__(self, activities: Mapping[int, Activity], candidates: Mask) -> None:
        self._activities, self._candidates = activities, candidates
        self._rows = {reader: row for row, reader in enumerate(activities)}
        liked = [
            (row, paper)
            for row, activity in enumerate(activities.values())
            for paper in activity.papers - activity.rated_bad
            if paper < len(candidates)
        ]
        rows, papers = np.array(liked, int).reshape(-1, 2).T
        shape = len(activities), len(candidates)
        self._liked = sparse.csr_array((np.ones(len(rows)), (rows, papers)), shape)
        self._lengths = np.sqrt(np.diff(self._liked.indptr).clip(min=1))

    def recommend(self, reader: int, count: int) -> list[int]:
        """Unread papers, by the summed cosine of the neighbours who liked them."""
        row = self._rows[reader]
        likeness = self._liked @ self._liked[[row]].toarray()[0] / self._lengths
        likeness[row] = 0
        neighbours = best(likeness, NEIGHBOURS)
        scores = self._liked[neighbours].T @ likeness[neighbours] * self._candidates
        scores[[paper for paper in self._activities[reader].papers if paper < len(scores)]] = 0
        papers: list[int] = best(scores, count).tolist()
        return papers
