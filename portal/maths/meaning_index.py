"""Papers as whitened unit vectors, whose dot products say how alike they are in meaning."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from portal.maths.arrays import Floats, Ints, Mask
from portal.maths.whitening import Whitening


class MeaningBlock(NamedTuple):
    papers: Ints  # ascending
    vectors: Floats  # a whitened row for each

    def below(self, size: int) -> MeaningBlock:
        count = np.searchsorted(self.papers, size)
        return MeaningBlock(self.papers[:count], self.vectors[:count])


class MeaningIndex:
    """Covers the paper numbers below `size`. With no vectors it has 0 dimensions."""

    def __init__(self, size: int, blocks: Iterable[MeaningBlock], whitening: Whitening) -> None:
        covered = (block.below(size) for block in blocks)
        self._blocks = [block for block in covered if len(block.papers)]
        self._whitening = whitening
        self.dimensions = len(whitening.centre) if self._blocks else 0
        self.embedded: Mask = np.zeros(size, bool)
        for block in self._blocks:
            self.embedded[block.papers] = True

    @classmethod
    def of(cls, raw_vectors: Floats, embedded: Mask) -> MeaningIndex:
        """From a row for every paper number; only the `embedded` ones are read."""
        raw = raw_vectors[embedded]
        whitening = Whitening.fit(raw)
        block = MeaningBlock(np.flatnonzero(embedded), whitening(raw))
        return cls(len(embedded), [block], whitening)

    @classmethod
    def empty(cls, size: int) -> MeaningIndex:
        return cls.of(np.zeros((size, 0)), np.zeros(size, bool))

    def vectors(self, papers: Ints) -> Floats:
        """A row for each paper; zero where it has no vector."""
        vectors = np.zeros((len(papers), self.dimensions), np.float32)
        embedded = self.embedded[papers]
        for block in self._blocks:
            inside = embedded & (papers >= block.papers[0]) & (papers <= block.papers[-1])
            vectors[inside] = block.vectors[np.searchsorted(block.papers, papers[inside])]
        return vectors

    def similarities(self, queries: Floats) -> Floats:
        """Dot products by paper number, 0 where there is no vector. 2-D queries give rows."""
        # A float64 query would make NumPy copy every block.
        queries = np.asarray(queries, np.float32)
        scores = np.zeros((len(self.embedded), *queries.shape[:-1]), np.float32)
        for block in self._blocks:
            scores[block.papers] = block.vectors @ queries.T
        return scores.T

    def whiten(self, raw: Floats) -> Floats:
        """The model's vectors, one or many, in the space of `vectors`."""
        return self._whitening(raw) if self.dimensions else raw[..., :0]
