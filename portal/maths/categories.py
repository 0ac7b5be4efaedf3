"""Which papers have which categories, and how strongly."""

from collections.abc import Iterable
from functools import cached_property
from zlib import crc32

import numpy as np

from portal.maths.arrays import Ints, Sparse

# How strongly a paper has a category, as one of Yoda's property degrees.
PRIMARY = 1.0
CROSS_LISTED = 0.75
INFERRED = 0.5


class Categories:
    def __init__(self, degrees: Sparse) -> None:
        self.degrees = degrees  # papers × category numbers

    def of(self, paper: int) -> list[int]:
        if paper >= self.degrees.shape[0]:
            return []
        start, end = self.degrees.indptr[paper : paper + 2]
        categories: list[int] = self.degrees.indices[start:end].tolist()
        return categories

    def digest(self, papers: Ints) -> int:
        """Changes when any of these papers' categories do."""
        rows = self.degrees[papers[papers < self.degrees.shape[0]]]
        return crc32(np.concatenate([rows.indptr, rows.indices]).astype("<i4").tobytes())

    def count_among(self, categories: Iterable[int]) -> Ints:
        """How many of these categories each paper has."""
        counts = np.zeros(self.degrees.shape[0], np.int16)
        columns = self._by_category
        for category in categories:
            if category < columns.shape[1]:
                start, end = columns.indptr[category : category + 2]
                counts[columns.indices[start:end]] += 1
        return counts

    @cached_property
    def counts(self) -> Ints:
        counts: Ints = np.diff(self.degrees.indptr)
        return counts

    @cached_property
    def _by_category(self) -> Sparse:
        return self.degrees.tocsc()
