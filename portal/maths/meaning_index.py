"""Papers as whitened unit vectors, whose dot products say how alike they are in meaning."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from portal.maths.arrays import Floats, Ints, Mask, best
from portal.maths.sketches import Sketches, cosines_by_difference, differing_signs, sketch
from portal.maths.whitening import Whitening

# Above this many vectors, sketches choose the ones that are compared exactly.
MOST_SCANNED = 40_000
SHORTLIST = 4000
ESTIMATE_DISCOUNT = 0.5


class MeaningBlock(NamedTuple):
    papers: Ints  # ascending
    vectors: Floats  # a whitened row for each
    sketches: Sketches

    def below(self, size: int) -> MeaningBlock:
        count = np.searchsorted(self.papers, size)
        return MeaningBlock(self.papers[:count], self.vectors[:count], self.sketches[:, :count])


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
        self._blocks.sort(key=lambda block: block.papers[0])
        self._starts = np.array([block.papers[0] for block in self._blocks], int)
        self._count = sum(len(block.papers) for block in self._blocks)

    @classmethod
    def of(cls, raw_vectors: Floats, embedded: Mask) -> MeaningIndex:
        """From a row for every paper number; only the `embedded` ones are read."""
        raw = raw_vectors[embedded]
        whitening = Whitening.fit(raw)
        vectors = whitening(raw)
        block = MeaningBlock(np.flatnonzero(embedded), vectors, sketch(vectors))
        return cls(len(embedded), [block], whitening)

    @classmethod
    def empty(cls, size: int) -> MeaningIndex:
        return cls.of(np.zeros((size, 0)), np.zeros(size, bool))

    def vectors(self, papers: Ints) -> Floats:
        """A row for each paper; zero where it has no vector."""
        vectors = np.zeros((len(papers), self.dimensions), np.float32)
        rows = np.flatnonzero(self.embedded[papers])
        rows = rows[np.argsort(papers[rows])]
        ends = [*np.searchsorted(papers[rows], self._starts).tolist(), len(rows)]
        for block, (start, end) in zip(self._blocks, pairwise(ends), strict=True):
            if start < end:
                inside = rows[start:end]
                vectors[inside] = block.vectors[block.papers.searchsorted(papers[inside])]
        return vectors

    def similarities(self, query: Floats) -> Floats:
        """Dot products by paper number, 0 where there is no vector.

        In a large catalogue they are exact for the nearest papers, and estimates for the rest.
        """
        # A float64 query would make NumPy copy every block.
        query = np.asarray(query, np.float32)
        scores = np.zeros(len(self.embedded), np.float32)
        if self._count <= MOST_SCANNED:
            for block in self._blocks:
                scores[block.papers] = block.vectors @ query
            return scores
        signs = sketch(query[None])
        estimates = cosines_by_difference(self.dimensions) * np.linalg.norm(query)
        for block in self._blocks:
            scores[block.papers] = estimates.take(differing_signs(block.sketches, signs))
        shortlist = best(scores, SHORTLIST)
        # Many estimates are high by chance, and must not outrank exact scores.
        scores *= ESTIMATE_DISCOUNT
        scores[shortlist] = self.vectors(shortlist) @ query
        return scores

    def whiten(self, raw: Floats) -> Floats:
        """The model's vectors, one or many, in the space of `vectors`."""
        return self._whitening(raw) if self.dimensions else raw[..., :0]
