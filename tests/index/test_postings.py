import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse

from portal.maths.postings import Postings
from portal.maths.terms import TERM_SPACE

# Many share their last bits, which is how a vocabulary first looks a term up.
TERMS = st.builds(lambda high, low: high << 20 | low, st.integers(0, 5), st.integers(0, 3))
VECTORS = st.lists(st.dictionaries(TERMS, st.integers(1, 9)), max_size=5)


def as_rows(vectors):
    terms = np.array([term for vector in vectors for term in vector], np.int32)
    weights = np.array([weight for vector in vectors for weight in vector.values()], np.float32)
    starts = np.cumsum([0, *map(len, vectors)])
    return sparse.csr_array((weights, terms, starts), (len(vectors), TERM_SPACE))


@given(VECTORS, VECTORS)
def test_products_are_exact(ours, theirs):
    expected = [[sum(a[term] * b.get(term, 0) for term in a) for b in theirs] for a in ours]
    assert Postings.of(as_rows(theirs)).dot(as_rows(ours)).tolist() == expected
