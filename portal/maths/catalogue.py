"""What ranking knows of the papers. Every array is indexed by paper number (the primary key)."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from portal.maths.arrays import Ints, Mask, Sparse
from portal.maths.word_index import WordIndex

# How strongly a paper has a category, as one of Yoda's property degrees.
PRIMARY = 1.0
CROSS_LISTED = 0.75


@dataclass(frozen=True)
class Catalogue:
    exists: Mask
    recommendable: Mask
    published: Ints  # date ordinals; 1 where there is no date
    categories: Sparse  # papers × category numbers, holding degrees
    words: WordIndex

    def __len__(self) -> int:
        return len(self.exists)

    def knows(self, papers: Ints) -> Mask:
        known = papers < len(self)
        known[known] = self.exists[papers[known]]
        return known

    def categories_of(self, paper: int) -> list[int]:
        if paper >= len(self):
            return []
        start, end = self.categories.indptr[paper : paper + 2]
        categories: list[int] = self.categories.indices[start:end].tolist()
        return categories

    def count_among(self, categories: Iterable[int]) -> Ints:
        """How many of these categories each paper has."""
        counts = np.zeros(len(self), np.int16)
        columns = self._by_category
        for category in categories:
            if category < columns.shape[1]:
                start, end = columns.indptr[category : category + 2]
                counts[columns.indices[start:end]] += 1
        return counts

    @cached_property
    def category_counts(self) -> Ints:
        counts: Ints = np.diff(self.categories.indptr)
        return counts

    @cached_property
    def _by_category(self) -> Sparse:
        return self.categories.tocsc()
