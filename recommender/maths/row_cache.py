from collections.abc import Callable

import numpy as np

from portal.maths.arrays import Floats, Ints

MOST_ROWS = 100_000


class RowCache:
    """A row of numbers for each paper, worked out when it is first asked for."""

    def __init__(self, work: Callable[[Ints], Floats]) -> None:
        self._work = work
        self._rows: dict[int, Floats] = {}

    def __call__(self, papers: Ints) -> Floats:
        if not len(papers):
            return self._work(papers)
        if len(self._rows) > MOST_ROWS:
            self._rows = {}
        rows, wanted = self._rows, papers.tolist()
        if new := [paper for paper in wanted if paper not in rows]:
            rows.update(zip(new, self._work(np.array(new)), strict=True))
        return np.array([rows[paper] for paper in wanted])
