"""What co-reading teaches about the embeddings: which of their directions matter here."""

from collections.abc import Mapping

import numpy as np
from scipy import linalg, sparse

from portal.maths.arrays import Arrays, Floats, Ints, unit_rows
from portal.maths.catalogue import Catalogue

# Co-reading starts from this many imagined readings that favour no direction.
PRIOR_READINGS = 300
PRIOR_AGREEMENT = 0.1
# Directions count in proportion to readers' agreement on them, levelling off above 1 / this.
LEVELLING = 10


class CoReading:
    def __init__(self, arrays: Arrays) -> None:
        self._arrays = arrays

    def project(self, vectors: Floats) -> Floats:
        """Unit vectors in a space where papers that one reader reads lie close together."""
        projection = self._arrays.get("projection")
        if projection is None or len(projection) != vectors.shape[1]:
            return vectors
        return unit_rows(vectors @ projection)

    @staticmethod
    def fit(shelves: Mapping[int, Ints], catalogue: Catalogue) -> Arrays:
        """Solve for the directions along which two papers of one reader agree most."""
        embedded = (shelf[catalogue.meaning.embedded[shelf]] for shelf in shelves.values())
        usable = [shelf for shelf in embedded if len(shelf) > 1]
        if not usable:
            return {}
        papers, columns = np.unique(np.concatenate(usable), return_inverse=True)
        sizes = np.array([len(shelf) for shelf in usable])
        reading = sparse.csr_array(
            (np.ones(len(columns), np.float32), columns, np.cumsum([0, *sizes]))
        )
        vectors = catalogue.meaning.vectors(papers)
        sums = reading @ vectors
        # A reader counts as the square root of their papers, shared among their pairs of papers.
        per_pair = (np.sqrt(sizes) / (sizes * (sizes - 1))).astype(np.float32)
        per_paper = reading.T @ (per_pair * (sizes - 1)).astype(np.float32)
        neutral = np.eye(vectors.shape[1]) / vectors.shape[1]
        together = (sums.T * per_pair) @ sums - (vectors.T * (reading.T @ per_pair)) @ vectors
        spread = (vectors.T * per_paper) @ vectors
        total = per_paper.sum() + PRIOR_READINGS
        agreement, directions = linalg.eigh(
            (together + PRIOR_READINGS * PRIOR_AGREEMENT * neutral) / total,
            ((spread + PRIOR_READINGS * neutral) / total + neutral) / 2,
        )
        agreement = agreement.clip(min=0)
        projection = (directions * np.sqrt(agreement / (1 + LEVELLING * agreement))).astype("f4")
        return {"projection": projection}
