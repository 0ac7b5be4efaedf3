"""Evening out embeddings, so that what all of a site's papers share stops counting as likeness."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from portal.maths.arrays import Floats, unit_rows

# Added to every eigenvalue, in units of their mean, so that faint directions stay faint.
DAMPING = 0.2


@dataclass(frozen=True)
class Whitening:
    centre: Floats
    matrix: Floats  # symmetric (ZCA), so that axes keep their sense from one fit to the next

    @classmethod
    def fit(cls, raw: Floats) -> Whitening:
        count, dimensions = raw.shape
        if not raw.any():
            return cls(np.zeros(dimensions, np.float32), np.eye(dimensions, dtype=np.float32))
        vectors = unit_rows(raw.astype(np.float32, copy=False))
        # As if there were one more vector at the origin, or a lone paper would vanish.
        centre = (vectors.sum(axis=0, dtype=np.float64) / (count + 1)).astype(np.float32)
        vectors -= centre
        variances, axes = np.linalg.eigh((vectors.T @ vectors).astype(np.float64))
        # Fully whitened, fewer papers than dimensions would all be equally far apart.
        damping = DAMPING + (dimensions / count) ** 2
        scales = (variances / variances.mean() + damping) ** -0.5
        return cls(centre, ((axes * scales) @ axes.T).astype(np.float32))

    def __call__(self, raw: Floats) -> Floats:
        centred = unit_rows(raw.astype(np.float32, copy=False)) - self.centre
        return unit_rows(centred @ self.matrix)
