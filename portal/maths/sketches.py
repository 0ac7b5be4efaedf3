"""One bit a dimension, which finds a query's neighbours while reading a thirtieth of the bytes.

Whitened vectors spread evenly, so the share of signs that differ estimates the angle between two.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from portal.maths.arrays import Floats

Sketches: TypeAlias = NDArray[np.integer[Any]]


def sketch(vectors: Floats) -> Sketches:
    """A words × vectors array, so that comparing a word runs along memory."""
    bits = np.packbits(vectors > 0, axis=1)
    padded = np.pad(bits, ((0, 0), (0, -bits.shape[1] % 8)))
    return np.ascontiguousarray(padded.view(np.uint64).T)


def differing_signs(sketches: Sketches, query: Sketches) -> NDArray[np.uint16]:
    differing: NDArray[np.uint16] = np.bitwise_count(sketches ^ query).sum(axis=0, dtype=np.uint16)
    return differing


def cosines_by_difference(dimensions: int) -> Floats:
    return np.cos(np.linspace(0, np.pi, dimensions + 1, dtype=np.float32))
