"""Array types, and the few operations that every ranking needs."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.floating[Any]]
Ints: TypeAlias = NDArray[np.integer[Any]]
Mask: TypeAlias = NDArray[np.bool_]
Arrays: TypeAlias = dict[str, NDArray[Any]]
# A scipy.sparse array; SciPy ships no types.
Sparse: TypeAlias = Any


def best(scores: Floats, count: int) -> Ints:
    """Indexes of the highest positive scores, best first. Ties go to the higher index."""
    floor = 0.0
    if len(scores) > count > 0:
        floor = float(np.sort(scores[:: max(1, len(scores) // (count * 16))])[-count])
    # The count-th best of a sample is at most that of the whole, so nothing is missed.
    contenders = np.flatnonzero(scores >= floor if floor > 0 else scores > 0)[::-1]
    values = scores[contenders]
    if len(values) > 2 * count > 0:
        # Partitioning is far quicker than the stable sort.
        kept = values >= np.partition(values, -count)[-count]
        contenders, values = contenders[kept], values[kept]
    return contenders[np.argsort(-values, kind="stable")[:count]]


def scaled(scores: Floats) -> Floats:
    """Scores with a maximum of 1, unless none is positive."""
    top = scores.max(initial=0)
    return scores / top if top > 0 else scores


def unit_rows(rows: Floats) -> Floats:
    """Rows, or one vector, at length 1. Zeros stay zeros."""
    unit: Floats = rows / np.linalg.norm(rows, axis=-1, keepdims=True).clip(min=1e-9)
    return unit
