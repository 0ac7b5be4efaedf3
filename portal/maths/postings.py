"""Comparing sparse vectors over TERM_SPACE, which is too wide for SciPy to transpose."""

from __future__ import annotations

import numpy as np
from scipy import sparse

from portal.maths.arrays import Floats, Ints, Sparse


def numbered(terms: Ints) -> tuple[Ints, Ints]:
    """As np.unique with its inverse, but by one plain sort, which is several times quicker."""
    packed = np.sort(terms.astype(np.int64) << 32 | np.arange(len(terms)))
    ordered = (packed >> 32).astype(np.int32)
    is_first = np.diff(ordered, prepend=-1) > 0
    numbers = np.empty(len(terms), np.int32)
    numbers[packed & 0xFFFFFFFF] = np.cumsum(is_first) - 1
    return ordered[is_first], numbers


def by_term(rows: Sparse) -> tuple[Ints, Sparse]:
    """The terms that the rows have, ascending, and a terms × rows array."""
    terms, columns = numbered(rows.indices)
    narrow = sparse.csr_array((rows.data, columns, rows.indptr), (rows.shape[0], len(terms)))
    return terms, narrow.T.tocsr()


class Vocabulary:
    def __init__(self, terms: Ints) -> None:
        """`terms` ascend."""
        self._terms = terms
        # A term is found by its last bits. Only the few that share those need a search.
        self._last_bits = (1 << (8 * len(terms)).bit_length()) - 1
        self._places = np.full(self._last_bits + 1, -1, np.int32)
        self._places[terms & self._last_bits] = np.arange(len(terms))

    def restrict(self, rows: Sparse) -> Sparse:
        """The rows over just these terms."""
        places = self._places[rows.indices & self._last_bits]
        kept = np.flatnonzero(places >= 0)
        terms, places = rows.indices[kept], places[kept]
        missed = self._terms[places] != terms
        places[missed] = self._terms[:-1].searchsorted(terms[missed])
        found = self._terms[places] == terms
        kept, places = kept[found], places[found]
        starts = np.searchsorted(kept, rows.indptr).astype(np.int32)
        return sparse.csr_array(
            (rows.data[kept], places, starts), (rows.shape[0], len(self._terms))
        )


class Postings:
    """A few hundred vectors, kept by term so that any others are quickly compared with them."""

    def __init__(self, terms: Ints, weights: Sparse) -> None:
        self._vocabulary, self._weights = Vocabulary(terms), weights

    @classmethod
    def of(cls, rows: Sparse) -> Postings:
        return cls(*by_term(rows))

    def dot(self, rows: Sparse) -> Floats:
        """A dense array, with a row for each of `rows`."""
        known = self._vocabulary.restrict(rows)
        # Every product in turn, for toarray to add up. SciPy's own product is slower, because it
        # expects a sparse result.
        products = self._weights[known.indices]
        products.data *= np.repeat(known.data, np.diff(products.indptr))
        sums: Floats = sparse.csr_array(
            (products.data, products.indices, products.indptr[known.indptr]),
            (rows.shape[0], products.shape[1]),
        ).toarray()
        return sums
