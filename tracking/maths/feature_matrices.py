"""Yoda's feature matrices, which describe a visit, and PPED, which compares it with a cluster.

A visit has six matrices: hits, order and view time, for single categories and for consecutive
pairs. They are kept as one sparse row, whose cells are numbered by `cell`.
"""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
from scipy import sparse

from portal.maths.arrays import Floats, Ints, Sparse
from portal.maths.categories import Categories
from tracking.maths.activity import Activity
from tracking.maths.visits import split_visits

HITS, ORDER, TIME, PAIR_HITS, PAIR_ORDER, PAIR_TIME = range(6)
CATEGORY_SPAN = 1 << 29
MATRIX_SPAN = CATEGORY_SPAN**2
LATEST_OPENINGS = 200
LIBRARY_SAMPLE = 200
# A tab left open says no more than a long read.
LONG_READ_SECONDS = 600


class Visit(NamedTuple):
    papers: list[int]
    seconds: list[int]
    is_ordered: bool = True


class FeatureMatrices(NamedTuple):
    cells: Ints  # ascending: what each column stands for
    rows: Sparse  # visits × cells, in (0, 1]


def recent_visits(activity: Activity) -> list[Visit]:
    """Oldest first, less papers rated bad. What was kept but not opened is the oldest visit."""
    bad, openings = activity.rated_bad, activity.openings[-LATEST_OPENINGS:]
    visits = []
    kept = (activity.library | activity.ratings.keys()) - bad - {o.paper for o in openings}
    if kept:
        papers = sorted(kept)[:: -(-len(kept) // LIBRARY_SAMPLE)]
        visits.append(Visit(papers, [0] * len(papers), is_ordered=False))
    for visit in split_visits(openings):
        if liked := [opening for opening in visit if opening.paper not in bad]:
            visits.append(Visit([o.paper for o in liked], [o.seconds for o in liked]))
    return visits


def cell(matrix: int, category: int, following: int = 0) -> int:
    return matrix * MATRIX_SPAN + category * CATEGORY_SPAN + following


def feature_matrices(visits: Sequence[Visit], categories: Categories) -> FeatureMatrices:
    """Each matrix is scaled to a maximum of 1, so that short and long visits compare."""
    lengths = np.array([len(visit.papers) for visit in visits], int)
    owners = np.repeat(np.arange(len(visits)), lengths)
    papers = np.fromiter(chain.from_iterable(visit.papers for visit in visits), int)
    seconds = np.fromiter(chain.from_iterable(visit.seconds for visit in visits), float)
    seconds = seconds.clip(max=LONG_READ_SECONDS)
    is_ordered = np.array([visit.is_ordered for visit in visits], bool)[owners]
    earliness = is_ordered * (lengths.cumsum()[owners] - np.arange(len(papers))) / lengths[owners]

    known = np.flatnonzero(papers < categories.degrees.shape[0])
    held = categories.degrees[papers[known]]
    steps, subjects = np.repeat(known, np.diff(held.indptr)), held.indices.astype(np.int64)
    # A pair joins the strongest category of one paper to that of the next.
    strongest = np.lexsort((-held.data, steps))[_starts(steps)]
    here, there = steps[strongest[:-1]], steps[strongest[1:]]
    is_pair = (owners[here] == owners[there]) & is_ordered[here]
    here, there = here[is_pair], there[is_pair]
    singles = subjects * CATEGORY_SPAN
    pairs = (singles[strongest[:-1]] + subjects[strongest[1:]])[is_pair]

    matrices = [
        _matrix(HITS, owners[steps], singles, held.data, np.add),
        _matrix(ORDER, owners[steps], singles, held.data * earliness[steps], np.maximum),
        _matrix(TIME, owners[steps], singles, held.data * seconds[steps], np.add),
        _matrix(PAIR_HITS, owners[here], pairs, np.ones(len(pairs)), np.add),
        _matrix(PAIR_ORDER, owners[here], pairs, earliness[here], np.maximum),
        _matrix(PAIR_TIME, owners[here], pairs, seconds[here] + seconds[there], np.add),
    ]
    rows, filled, values = map(np.concatenate, zip(*matrices, strict=True))
    cells, columns = np.unique(filled, return_inverse=True)
    shape = len(visits), len(cells)
    return FeatureMatrices(cells, sparse.csr_array((values, (rows, columns)), shape, np.float32))


def pped(cells: Ints, values: Floats, centroid_cells: Ints, centroids: Floats) -> Floats:
    """Projected pure Euclidean distance to each centroid: over the visit's own cells only."""
    _, ours, theirs = np.intersect1d(cells, centroid_cells, True, return_indices=True)
    projected = np.zeros((len(centroids), len(cells)), np.float32)
    projected[:, ours] = centroids[:, theirs]
    distances: Floats = np.linalg.norm(projected - values, axis=1)
    return distances


def _matrix(
    matrix: int, visits: Ints, cells: Ints, values: Floats, combine: np.ufunc
) -> tuple[Ints, Ints, Floats]:
    """One value for each visit and cell, scaled within the visit."""
    order = np.lexsort((cells, visits))
    order = order[values[order] > 0]
    visits, cells = visits[order], cells[order]
    starts = _starts(visits, cells)
    visits, values = visits[starts], combine.reduceat(values[order], starts)
    tops = np.zeros(visits.max(initial=0) + 1)
    np.maximum.at(tops, visits, values)
    return visits, cells[starts] + cell(matrix, 0), values / tops[visits]


def _starts(*keys: Ints) -> Ints:
    """Where each run of equal keys begins."""
    is_start = np.arange(len(keys[0])) == 0
    for key in keys:
        is_start[1:] |= key[1:] != key[:-1]
    return np.flatnonzero(is_start)
