"""Turning text into hashed words and word pairs. Hashing needs no vocabulary to keep in step."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple
from zlib import crc32

import numpy as np
from scipy import sparse

from portal.maths.arrays import Sparse
from portal.maths.words import fold, hashed_terms

TERM_SPACE = 2**31 - 1
MOST_NAMES = 30

STOP_WORDS = """a about above across after again all also although among an and any are as at be
because been before being between both but by can could did do does during each either for from
further had has have here how however if in into is it its may more most much no nor not of on once
only or other our out over own s same several should since so some such than that the their them
then there therefore these they this those through thus to too under until up upon us very via was
we well were what when where whether which while who whose why will with within without would"""
_STOP_HASHES = np.unique(np.array(hashed_terms(STOP_WORDS), np.int64))


class Text(NamedTuple):
    title: str
    body: str
    names: Sequence[str] = ()  # each is matched whole


def term_weights(texts: Sequence[Text]) -> Sparse:
    """A texts × TERM_SPACE array of sublinear term frequencies. Titles count twice."""
    words = [hashed_terms(f"{text.title} {text.title} {text.body}") for text in texts]
    rows = np.repeat(np.arange(len(texts)), [len(row) for row in words])
    hashes = np.fromiter(chain.from_iterable(words), np.int64, len(rows))
    # np.isin would pass over all the hashes once for each stop word.
    meaningful = _STOP_HASHES.take(_STOP_HASHES.searchsorted(hashes), mode="clip") != hashes
    rows, hashes = rows[meaningful], hashes[meaningful]
    same_text = rows[1:] == rows[:-1]
    pairs = (hashes[:-1] * 1_000_003 + hashes[1:])[same_text]
    names = [
        row << 31 | crc32(f"name {fold(name)}".encode().translate(None, b".,-")) % TERM_SPACE
        for row, text in enumerate(texts)
        for name in text.names[:MOST_NAMES]
    ]
    cells, counts = np.unique(
        np.concatenate(
            [
                rows << 31 | hashes % TERM_SPACE,
                rows[1:][same_text] << 31 | pairs % TERM_SPACE,
                np.array(names, np.int64),
            ]
        ),
        return_counts=True,
    )
    starts = np.searchsorted(cells >> 31, np.arange(len(texts) + 1)).astype(np.int32)
    weights = (1 + np.log(counts)).astype(np.float32)
    terms = (cells & TERM_SPACE).astype(np.int32)
    return sparse.csr_array((weights, terms, starts), shape=(len(texts), TERM_SPACE))
