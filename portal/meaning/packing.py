"""Vectors as the database holds them."""

from collections.abc import Sequence

import numpy as np

from portal.maths.arrays import Floats
from portal.maths.whitening import Whitening


def pack_vector(vector: Floats) -> bytes:
    """A byte a dimension. Only the direction matters, so the scale is not kept."""
    return bytes(np.rint(vector * (127 / np.abs(vector).max())).astype(np.int8))


def unpack_vectors(packed: Sequence[bytes | memoryview], dimensions: int) -> Floats:
    return np.frombuffer(b"".join(packed), np.int8).reshape(-1, dimensions).astype(np.float32)


def pack_whitening(whitening: Whitening) -> bytes:
    return np.vstack([whitening.centre, whitening.matrix]).astype("<f4").tobytes()


def unpack_whitening(packed: bytes | memoryview, dimensions: int) -> Whitening:
    rows = np.frombuffer(packed, "<f4").reshape(-1, dimensions)
    return Whitening(centre=rows[0], matrix=rows[1:])
