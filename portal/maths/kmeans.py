"""Seeded k-means. SciPy's takes no sparse rows."""

import numpy as np
from scipy import sparse

from portal.maths.arrays import Floats, Ints, Sparse

MOST_ROUNDS = 20
# Stop once no more than this share of the rows changes cluster.
SETTLED_SHARE = 0.005
SEEDING_ROWS = 2000
SAME_POINT = 1e-5


def kmeans(rows: Floats | Sparse, clusters: int, seed: int) -> tuple[Floats, Ints]:
    """Dense centroids and each row's label. No cluster is empty, so there may be fewer."""
    count = rows.shape[0]
    if not count:
        return np.zeros(rows.shape, np.float32), np.zeros(0, np.intp)
    rows = rows.astype(np.float32, copy=False)
    centroids = _spread_out(rows, clusters, np.random.default_rng(seed))
    labels = np.full(count, -1)
    for _ in range(MOST_ROUNDS):
        nearest = np.argmax(rows @ centroids.T - (centroids**2).sum(axis=1) / 2, axis=1)
        moved = np.count_nonzero(nearest != labels)
        labels = np.unique(nearest, return_inverse=True)[1]
        centroids = means(rows, labels, np.ones(count))
        if moved <= SETTLED_SHARE * count:
            break
    return centroids, labels


def means(rows: Floats | Sparse, labels: Ints, weights: Floats) -> Floats:
    """The weighted mean of the rows with each label."""
    shares = (weights / np.bincount(labels, weights)[labels]).astype(np.float32)
    return _dense(sparse.csr_array((shares, (labels, np.arange(len(labels))))) @ rows)


def _spread_out(rows: Floats | Sparse, clusters: int, random: np.random.Generator) -> Floats:
    """Greedy k-means++ on a sample: of a few far rows, take the one that helps most."""
    sample = rows[random.permutation(rows.shape[0])[:SEEDING_ROWS]]
    squares = (sample * sample).sum(axis=1)

    def distances_to(picks: Ints) -> Floats:
        distances = squares + squares[picks, None] - 2 * (sample @ _dense(sample[picks]).T).T
        return np.where(distances > SAME_POINT * squares, distances, 0).astype(float)

    chosen = [0]
    gaps = distances_to(np.array(chosen))[0]
    while len(chosen) < clusters and gaps.any():
        picks = random.choice(len(gaps), size=4, p=gaps / gaps.sum())
        outcomes = np.minimum(gaps, distances_to(picks))
        winner = outcomes.sum(axis=1).argmin()
        chosen.append(picks[winner])
        gaps = outcomes[winner]
    return _dense(sample[chosen])


def _dense(rows: Sparse) -> Floats:
    return np.asarray(rows.toarray() if sparse.issparse(rows) else rows)
