"""A working copy of the catalogue's inferred placements."""

from collections.abc import Collection, Iterable, Mapping, Sequence

import numpy as np

from portal.maths.anonymity import FEWEST_CONTRIBUTORS
from portal.maths.arrays import Ints
from portal.maths.catalogue import Catalogue
from portal.maths.categories import INFERRED
from portal.maths.topics import nearest_groups

# A category dominates with this share of the papers, or of the average reader's reading.
DOMINATING_SHARE = 0.5
FEWEST_DOMINATING = 20
FEWEST_EXAMPLES = 3
# Meaning counts once this share of the papers has it.
EMBEDDED_SHARE = 0.9


class Placing:
    """`inferred` holds rows of (paper, category). Topics are the categories listed in `topics`."""

    def __init__(self, catalogue: Catalogue, topics: Sequence[int]) -> None:
        self.catalogue = catalogue
        cells = catalogue.categories.degrees.tocoo()
        placements = np.column_stack(cells.coords).astype(np.int64)
        self._given = placements[cells.data > INFERRED]
        self._stored = self.inferred = placements[cells.data == INFERRED]
        self._topics = topics
        self._bare = np.setdiff1d(np.flatnonzero(catalogue.exists), self._given[:, 0])
        embedded = catalogue.meaning.embedded[catalogue.recommendable]
        self.by_meaning = bool(embedded.sum() > EMBEDDED_SHARE * len(embedded))

    def public(self, papers: Ints) -> Ints:
        return papers[self.catalogue.recommendable[papers]]

    def members(self, category: int) -> Ints:
        return np.union1d(
            *(rows[rows[:, 1] == category, 0] for rows in (self._given, self.inferred))
        )

    def outside(self, papers: Ints, categories: Sequence[int]) -> Ints:
        """Those of the papers that are inferred to be in none of the categories."""
        return np.setdiff1d(papers, self.inferred[np.isin(self.inferred[:, 1], categories), 0])

    def without_category(self) -> Ints:
        return self.outside(self._bare, self._category_sizes().nonzero()[0].tolist())

    def dominating(self, reading: Iterable[Collection[int]]) -> list[int]:
        sizes = self._category_sizes()
        dominates = sizes >= DOMINATING_SHARE * self.catalogue.recommendable.sum()
        weights, readers = np.zeros(len(self.catalogue)), 0
        for read in reading:
            papers = np.fromiter(read, np.int64)
            if len(papers := papers[self.catalogue.knows(papers)]):
                weights[papers] += 1 / len(papers)
                readers += 1
        # With fewer, a divided category would tell what a colleague reads.
        if readers >= FEWEST_CONTRIBUTORS:
            shares = np.bincount(self._given[:, 1], weights[self._given[:, 0]], len(sizes))
            dominates |= shares >= DOMINATING_SHARE * readers
        categories: list[int] = np.flatnonzero(dominates & (sizes >= FEWEST_DOMINATING)).tolist()
        return categories

    def forget(self, categories: Sequence[int] | None = None) -> None:
        """Drop what is inferred in these categories, or in all."""
        dropped = self.inferred[:, 1] if categories is None else categories
        self.inferred = self.inferred[~np.isin(self.inferred[:, 1], dropped)]

    def place_in_categories(self) -> None:
        """Put the papers that have no place at all in the catalogue's categories, if they fit."""
        waiting = np.setdiff1d(self._bare, self.inferred[:, 0])
        if len(waiting):
            papers, categories = self._given.T
            examples = {
                category: self.public(papers[categories == category])
                for category in np.flatnonzero(self._category_sizes() >= FEWEST_EXAMPLES).tolist()
            }
            self.join(waiting, examples, must_fit=True)

    def join(self, papers: Ints, examples: Mapping[int, Ints], *, must_fit: bool) -> None:
        """Put each paper in the one or two categories whose examples it is most like."""
        known = {category: group for category, group in examples.items() if len(group)}
        rows = nearest_groups(
            self.catalogue, papers, [*known.values()], by_meaning=self.by_meaning, must_fit=must_fit
        )
        rows[:, 1] = np.array(list(known))[rows[:, 1]]
        self.inferred = np.concatenate([self.inferred, rows])

    def changed_papers(self) -> Ints:
        before, after = (rows[:, 0] << 32 | rows[:, 1] for rows in (self._stored, self.inferred))
        return np.unique(np.setxor1d(before, after) >> 32)

    def _category_sizes(self) -> Ints:
        """How many public papers were given each category that is not a topic."""
        papers, categories = self._given.T
        counted = self.catalogue.recommendable[papers] & ~np.isin(categories, self._topics)
        return np.bincount(
            categories[counted], minlength=self.catalogue.categories.degrees.shape[1]
        )
